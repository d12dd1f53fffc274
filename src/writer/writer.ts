import { actorsOf } from "../ledger/card";
import type { Draft } from "../ledger/draft";
import { Refusal } from "../ledger/refusal";
import { actorOf, type Request } from "../ledger/request";
import type { Table } from "../ledger/table";
import type { Tabs } from "./tabs";
import { newQueue, within } from "./timing";

/** How soon a tab that is not writing looks again at cards that its elder has left pending. */
const STANDBY_MS = 1000;

/** A connection that drops and returns can lose the reply to a write, which must not stall the queue for good. */
const WRITE_MS = 30_000;

let deeds: Promise<typeof import("../ledger/deeds")> | undefined;

/** Most tabs never write, so the code that does is loaded on first need. */
function loadDeeds(): NonNullable<typeof deeds> {
  return (deeds ??= import("../ledger/deeds"));
}

/** The one queue through which consequences reach the world. Every tab has one; only the right one writes. */
export class Writer {
  /** Each job reads the world only after the last one's writes have landed. */
  private readonly enqueue = newQueue();
  /** Cards whose 3D dice are still rolling. */
  readonly #held = new Set<string>();
  #standby: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly table: Table,
    private readonly tabs: Tabs,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Applies a new card once its dice have landed. */
  async receive(cardId: string, landed: Promise<unknown>): Promise<void> {
    this.#held.add(cardId);
    await landed.catch(this.onError);
    this.#held.delete(cardId);
    await this.sweep();
  }

  /** Applies whatever is pending and falls to this user. */
  sweep(): Promise<void> {
    return this.enqueue(async () => {
      const due = (): string[] => this.#myCards().filter((id) => !this.#held.has(id));
      if (!due().length) return;
      if (await this.tabs.isOldest()) return this.#applyAll(due());
      clearTimeout(this.#standby);
      this.#standby = setTimeout(() => void this.sweep(), STANDBY_MS);
    });
  }

  /** Does what `sender` asks, after all pending cards. False if it falls to another user or tab. */
  handle(request: Request, sender: string): Promise<boolean> {
    const isMine = (): boolean => this.table.writerFor(actorOf(request)) === this.table.userId();
    return this.enqueue(async () => {
      if (!isMine() || !(await this.tabs.isOldest())) return false;
      await this.#applyAll(this.#myCards());
      const { Draft, perform } = await loadDeeds();
      if (!isMine()) return false;
      const draft = new Draft(this.table);
      await perform(draft, request, sender);
      await this.#commit(draft);
      return true;
    });
  }

  #myCards(): string[] {
    const { table } = this;
    const isMine = (uuid: string | null): boolean => table.writerFor(uuid) === table.userId();
    const touchesMine = (id: string): boolean =>
      table.card(id)?.parts.some((part) => actorsOf(part).some(({ uuid }) => isMine(uuid))) ?? false;
    return table.pending().filter((id) => isMine(null) || touchesMine(id));
  }

  async #applyAll(cardIds: readonly string[]): Promise<void> {
    const { Draft, applyCard } = await loadDeeds();
    for (const id of cardIds) {
      try {
        const draft = new Draft(this.table);
        const card = draft.card(id);
        if (card) applyCard(draft, card);
        await this.#commit(draft);
      } catch (error) {
        // The card stays pending for the next sweep, and holds up no other.
        this.onError(error);
      }
    }
  }

  async #commit(draft: Draft): Promise<void> {
    const writes = draft.writes();
    if (writes && !(await within(WRITE_MS, this.table.write(writes)))) throw new Refusal("noServer");
  }
}
