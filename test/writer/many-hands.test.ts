import fc from "fast-check";
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { actorsOf, damageOf, victimOf } from "../../src/ledger/card";
import { findAnswer, live, waitingHits } from "../../src/ledger/entry";
import { sum } from "../../src/rules/dice";
import { CAST, Session } from "./session";

const FIGHT = [
  "attack",
  "attack",
  "attack",
  "attack",
  "choose",
  "choose",
  "undo",
  "amend",
  "repeat",
  "dropGm",
  "joinGm",
];
const RECOVERY = ["heal", "breather"];

/** After each step some messages get through, or all do and time passes. */
const stepsOf = (names) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.constantFrom(0, 1, 3, 8, 20, "wait")), {
    minLength: 8,
    maxLength: 24,
  });
const sequences = fc.tuple(fc.integer(), fc.oneof(stepsOf(FIGHT), stepsOf([...FIGHT, ...RECOVERY])));

const withoutLedger = ({ ledger: _ledger, items, ...actor }) => ({
  ...actor,
  items: items.toSorted((a, b) => a.id.localeCompare(b.id)),
});

/** Works out from the cards what each actor must have come to. Only the choices are read from its ledger. */
function expectAppliedOnce({ actors, cards }, recovered) {
  const parts = Object.values(cards).flatMap((card) => card.parts);
  expect(parts.filter(({ state }) => state === "pending" || state === "refused")).toEqual([]);
  const applied = parts.filter(({ state }) => state === "applied");

  for (const { uuid, ledger, hp, items, injury } of Object.values(actors)) {
    const entered = live(ledger).filter(({ kind }) => kind !== "taken");
    const due = applied.filter((part) => actorsOf(part).some((who) => who.uuid === uuid));
    expect(entered.map(({ id }) => id).sort()).toEqual(due.map(({ id }) => id).sort());

    const attacks = due.filter((part) => part.attacker?.uuid === uuid);
    expect(items.find(({ id }) => id === "arrows").quantity).toBe(
      99 - attacks.filter((part) => part.ammunition).length,
    );
    expect(items.filter(({ type }) => type === "wound")).toHaveLength(
      due.filter(({ kind }) => kind === "wound").length,
    );
    const answers = live(ledger).flatMap((entry) => entry.answers ?? []);
    expect(new Set(answers).size).toBe(answers.length);
    if (recovered) continue;

    const spared = (id) =>
      findAnswer(ledger, id)?.kind === "wound" || waitingHits(ledger).some((hit) => hit.id === id);
    const hits = due.filter(
      (part) => part.kind === "attack" && victimOf(part)?.uuid === uuid && !spared(part.id),
    );
    const injured = sum(attacks.map(({ outcome }) => outcome.mishap?.injury ?? 0));
    expect([hp.value, injury.points]).toEqual([8 - sum(hits.map(damageOf)) - injured, injured]);
  }
}

function holds(queue) {
  return fc.asyncProperty(sequences, async ([seed, steps]) => {
    vi.clearAllTimers();
    const session = new Session(seed, queue);
    const { network } = session;
    await session.wait(1000);
    for (const [step, pause] of steps) {
      session.act(step);
      await (pause === "wait" ? session.wait(1000) : session.deliver(pause));
    }
    await session.finish();

    for (const tab of network.tabs) expect(JSON.stringify(tab.world)).toBe(JSON.stringify(network.world));
    expectAppliedOnce(
      network.world,
      steps.some(([step]) => RECOVERY.includes(step)),
    );

    await session.undoEverything();
    expect(Object.values(network.world.actors).map(withoutLedger)).toEqual(CAST.map(withoutLedger));
    expect(network.errors).toEqual([]);
  });
}

// The writer loads its deeds on first use, which takes real time that the sequences must not depend on.
beforeAll(async () => {
  const { network } = new Session(0, true);
  await network.tabs[0].relay.ask({ deed: "settle", actor: "p1", id: "warm" });
});
beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

test("over 1,000 sequences, clients agree, each consequence lands once, and undoing all restores the start", async () => {
  await fc.assert(holds(true), { seed: 2009, numRuns: 1000 });
}, 120_000);

test("a write that is never answered is reported, and holds up later cards only for a while", async () => {
  const session = new Session(1, true);
  const { network } = session;
  const [gm, , player] = network.tabs;
  const { write } = gm.table;
  gm.table.write = () => new Promise(() => (gm.table.write = write));
  await session.wait(1000);
  session.attack(player);
  await session.wait(1000);
  session.attack(player);
  await session.wait(1000);
  expect(gm.table.pending()).toHaveLength(2);

  await session.wait(30_000);
  expect(gm.table.pending()).toEqual([]);
  expect(network.errors.map(({ reason }) => reason)).toEqual(["noServer"]);
});

test("the same sequences fail without the writer's queue", async () => {
  const run = await fc.check(holds(false), { seed: 2009, numRuns: 1000, endOnFailure: true });
  expect(run.errorInstance).toHaveProperty("name", "AssertionError");
}, 120_000);
