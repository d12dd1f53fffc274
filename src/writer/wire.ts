import type { Details } from "../ledger/refusal";
import type { Request } from "../ledger/request";

export interface Reply {
  id: string;
  refusal: { reason: string; details: Details } | null;
}

/** What tabs say to each other on the system's socket. */
export type Signal = { request: Request } | { reply: Reply } | { hello: string } | { goodbye: string };

/** Reaches every other tab of every user. */
export type Send = (signal: Signal) => void;
