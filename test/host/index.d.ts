import type { Table } from "./harness/table.js";
import type { WorldOptions } from "./server/index.js";

export type { Hold, Table, Write } from "./harness/table.js";
export type { Seat } from "./harness/seat.js";
export type { World } from "./server/index.js";

/** `system` is an unpacked package to load in place of the one under test. */
export function openTable(options?: WorldOptions & { system?: string }): Promise<Table>;
