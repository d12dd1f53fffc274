import { within } from "./timing";
import type { Send } from "./wire";

/** How long a new tab listens for older ones, and how long an older one has to prove that it is still open. */
const GREETING_MS = 500;
const ANSWER_MS = 3000;

/** Picks one of a user's tabs to write from: the oldest that still answers. */
export class Tabs {
  readonly #elders = new Set<string>();
  readonly #greeted: Promise<unknown>;
  #wake: () => void = () => undefined;

  /** `rank` is unique, and sorts older tabs first. */
  constructor(
    private readonly rank: string,
    private readonly send: Send,
  ) {
    send({ hello: rank });
    this.#greeted = within(GREETING_MS);
  }

  hearHello(rank: string): void {
    if (rank > this.rank) return this.send({ hello: this.rank });
    this.#elders.add(rank);
    this.#wake();
  }

  hearGoodbye(rank: string): void {
    this.#elders.delete(rank);
    this.#wake();
  }

  leave(): void {
    this.send({ goodbye: this.rank });
  }

  async isOldest(): Promise<boolean> {
    await this.#greeted;
    if (!this.#elders.size) return true;
    const answer = new Promise<void>((resolve) => (this.#wake = resolve));
    this.send({ hello: this.rank });
    if (!(await within(ANSWER_MS, answer))) this.#elders.clear();
    return !this.#elders.size;
  }
}
