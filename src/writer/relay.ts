import { Refusal } from "../ledger/refusal";
import type { Request } from "../ledger/request";
import type { Table } from "../ledger/table";
import { Tabs } from "./tabs";
import { within } from "./timing";
import type { Reply, Send, Signal } from "./wire";
import { Writer } from "./writer";

/** A request is repeated, which is harmless, in case the writer left while it was on its way. */
const REPEAT_MS = 2000;
const REPEATS = 15;

/** Carries requests to whichever tab is the writer, and its replies back. */
export class Relay {
  readonly writer: Writer;
  readonly tabs: Tabs;
  readonly #asking = new Map<string, (reply: Reply) => void>();

  constructor(
    private readonly table: Table,
    private readonly send: Send,
    private readonly onError: (error: unknown) => void,
  ) {
    this.tabs = new Tabs(`${Date.now()}.${table.newId()}`, send);
    this.writer = new Writer(table, this.tabs, onError);
  }

  /** Resolves when the writer has done it, and throws its refusal otherwise. */
  async ask(request: Request): Promise<void> {
    const replied = new Promise<Reply>((resolve) => this.#asking.set(request.id, resolve));
    try {
      for (let attempt = 0; attempt < REPEATS; attempt++) {
        if (await this.writer.handle(request, this.table.userId())) return;
        this.send({ request });
        if (!(await within(REPEAT_MS, replied))) continue;
        const { refusal } = await replied;
        if (refusal) throw new Refusal(refusal.reason, refusal.details);
        return;
      }
      throw new Refusal("noAnswer");
    } finally {
      this.#asking.delete(request.id);
    }
  }

  /** `sender` is the user id that the server attaches. No id inside a signal is trusted. */
  hear(signal: Signal, sender: string | undefined): void {
    if ("request" in signal) void this.#serve(signal.request, sender);
    else if ("reply" in signal) this.#asking.get(signal.reply.id)?.(signal.reply);
    else if (sender !== this.table.userId()) return;
    else if ("hello" in signal) this.tabs.hearHello(signal.hello);
    else this.tabs.hearGoodbye(signal.goodbye);
  }

  async #serve(request: Request, sender: string | undefined): Promise<void> {
    const reply = (refusal: Reply["refusal"]): void => this.send({ reply: { id: request.id, refusal } });
    try {
      if (!sender) throw new Refusal("unknownSender");
      if (await this.writer.handle(request, sender)) reply(null);
    } catch (error) {
      if (!(error instanceof Refusal)) this.onError(error);
      const { reason, details } = error instanceof Refusal ? error : new Refusal("failed");
      reply({ reason, details });
    }
  }
}
