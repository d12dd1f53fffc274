import { setTimeout as sleep } from "node:timers/promises";

/** One direction of one tab's connection: in order, each message late by the delay, and stoppable. */
export class Lane {
  #tail = Promise.resolve();
  #waiting = 0;
  #stopped = false;

  /** Whether something will come out with no help from a test. */
  get busy() {
    return this.#waiting > 0 && !this.#stopped;
  }

  push(delay, deliver) {
    const due = performance.now() + delay;
    this.#waiting++;
    this.#tail = this.#tail.then(async () => {
      if (due > performance.now()) await sleep(due - performance.now());
      await deliver();
      this.#waiting--;
    });
  }

  /** Awaited inside a delivery, keeps everything behind it waiting too. */
  async stopUntil(promise) {
    this.#stopped = true;
    const outcome = await promise;
    this.#stopped = false;
    return outcome;
  }
}
