/** Four players and two GMs at one fight, acting on what their own tabs can see. */
import { setImmediate as nextTick } from "node:timers/promises";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { vi } from "vitest";
import { victimOf } from "../../src/ledger/card";
import { composeAttack } from "../../src/ledger/compose";
import { Draft } from "../../src/ledger/draft";
import { Refusal } from "../../src/ledger/refusal";
import { Undo } from "../../src/ledger/undo";
import { armour, fighter, kit, shield, weapon, wound } from "../rules/fixtures";
import { GMS, Network, PLAYERS } from "./network";

const dagger = weapon({
  id: "dagger",
  family: "dagger",
  material: "flint",
  quantity: 3,
  range: { short: 10, medium: 20, long: 30 },
});
const bow = weapon({
  id: "bow",
  family: "bow",
  material: "wood",
  twoHanded: true,
  ammunition: "arrow",
  range: { short: 50, medium: 100, long: 150 },
});

function subject(uuid, isCharacter) {
  const using = [weapon({ material: "bone" }), armour(), shield()];
  const items = [dagger, bow, kit({ id: "arrows", ammunition: "arrow", quantity: 99 })];
  return {
    ...fighter({ hp: 8, max: 8, isCharacter, using, items }),
    uuid,
    name: uuid,
    round: "fight:1",
    hidden: false,
    ledger: [],
    tally: [],
  };
}

/** Each player's character goes by the player's name, and two of them share one. */
export const CAST = [
  ...PLAYERS.map((player) => subject(player, true)),
  subject("raider1", false),
  subject("raider2", false),
];
const OWNERS = { p1: ["p1"], p2: ["p2"], p3: ["p3"], p4: ["p3", "p4"] };

export class Session {
  #asked = [];

  constructor(seed, queue) {
    const random = xoroshiro128plus(seed);
    this.pick = (list) => list[uniformInt(random, 0, Math.max(0, list.length - 1))];
    // Loaded towards the ends, so that snaps, ruin and hurt arms are common.
    const die = (faces) => this.pick([1, faces, uniformInt(random, 1, faces), uniformInt(random, 1, faces)]);
    this.network = new Network(CAST, OWNERS, { die, queue });
    for (const user of [...GMS, ...PLAYERS]) this.network.connect(user);
  }

  /** Delivers a few messages, from links picked at random. */
  async deliver(count) {
    for (let done = 0; done < count; done++) {
      await nextTick();
      const link = this.pick(this.network.busy);
      if (!link) return;
      link.shift()();
    }
  }

  /** Time passes only on a quiet network: a message is slow, but never as slow as the writer's timeouts. */
  async wait(ms) {
    await this.deliver(Infinity);
    vi.advanceTimersByTime(ms);
    await this.deliver(Infinity);
  }

  /** Brings a GM back, and waits for every card and every open request. */
  async finish() {
    if (!this.#gmTabs.length) this.network.connect("gm2");
    const isBusy = () =>
      this.#asked.some(({ tab, done }) => !done && this.network.tabs.includes(tab)) ||
      this.#gmTabs[0].table.pending().length;
    for (let round = 0; round === 0 || (isBusy() && round < 20); round++) await this.wait(3000);
  }

  async undoEverything() {
    const applied = () =>
      Object.values(this.network.world.cards).filter(({ parts }) => parts[0].state === "applied");
    for (let left = applied().length; left > 0 && applied().length; left--) {
      this.#undo(this.pick(this.#gmTabs), this.pick(applied()));
      await this.finish();
    }
  }

  /** A step that the rules refuse, such as an attack by someone unconscious, is simply not taken. */
  act(step) {
    try {
      this[step](this.pick(this.network.tabs));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  attack(tab) {
    const attacker = tab.table.subject(this.pick(this.#ownedBy(tab)));
    const defender = tab.table.subject(this.pick(CAST.filter(({ uuid }) => uuid !== attacker.uuid)).uuid);
    const intent = { weapon: this.pick([null, ...attacker.items.filter(({ type }) => type === "weapon")]) };
    const mark = { defender, feet: this.pick([5, 15]) };
    this.#post(
      tab,
      this.network.roll(composeAttack(this.network.newId(), attacker, intent, mark, tab.table.rules())),
    );
  }

  /** Any user may ask, about any hit: the writer must turn away what is not theirs or is settled. */
  choose(tab) {
    const hits = Object.values(tab.world.actors).flatMap(({ uuid, ledger }) =>
      ledger.filter(({ hit }) => hit?.refusable).map(({ id }) => ({ actor: uuid, hit: id })),
    );
    const chosen = this.pick(hits);
    if (!chosen) return;
    const asker = this.pick([tab, ...this.network.tabs.filter(({ user }) => user === chosen.actor)]);
    const rolled = { item: wound({ losses: { dex: 1 } }), source: {}, text: "", roll: 11, rolls: [] };
    this.#ask(asker, { deed: "choose", ...chosen, wound: this.pick([null, rolled]) });
  }

  undo(tab) {
    const asker = this.pick([tab, ...this.#gmTabs]);
    const card = this.pick(Object.values(asker.world.cards));
    if (card) this.#undo(asker, card);
  }

  amend() {
    const tab = this.pick(this.#gmTabs);
    const card = this.pick(
      Object.values(tab?.world.cards ?? {}).filter(
        ({ parts: [part] }) => part.kind === "attack" && victimOf(part),
      ),
    );
    if (!card) return;
    const [{ id: part, revision }] = card.parts;
    // The GM agrees to whatever it undoes.
    const confirmed = Object.keys(tab.world.cards);
    this.#ask(tab, {
      deed: "correct",
      card: card.id,
      part,
      revision,
      amount: this.pick([0, 2, 9]),
      impact: null,
      confirmed,
    });
  }

  heal(tab) {
    const uuid = this.pick(this.#ownedBy(tab));
    const amount = this.pick([2, 7, 15]);
    this.#post(tab, {
      id: this.network.newId(),
      kind: "heal",
      state: "pending",
      target: { uuid, name: uuid },
      amount,
      rolled: null,
      cause: "",
    });
  }

  breather(tab) {
    this.#ask(this.pick([tab, ...this.#gmTabs]), { deed: "closeBout", actors: CAST.map(({ uuid }) => uuid) });
  }

  /** An old request arrives again, after any number of later ones. */
  repeat() {
    const old = this.pick(this.network.requests);
    const tab = this.network.tabs.find(({ user }) => user === old?.user);
    if (tab) this.network.send(tab, old.signal);
  }

  dropGm() {
    const tab = this.pick(this.#gmTabs);
    if (tab) this.network.disconnect(tab);
  }

  /** Perhaps in a second tab. */
  joinGm() {
    if (this.#gmTabs.length < 3) this.network.connect(this.pick(GMS));
  }

  get #gmTabs() {
    return this.network.tabs.filter(({ user }) => GMS.includes(user));
  }

  #ownedBy(tab) {
    return CAST.map(({ uuid }) => uuid).filter((uuid) => tab.table.owners(uuid).includes(tab.user));
  }

  #post(tab, part) {
    void this.network.write(tab, {
      posts: [{ id: this.network.newId(), author: tab.user, readers: null, parts: [part] }],
    });
  }

  #undo(tab, card) {
    const parts = card.parts.map(({ id }) => id);
    const rehearsal = new Undo(new Draft(tab.table));
    rehearsal.parts(card.id, parts);
    this.#ask(tab, {
      deed: "undo",
      card: card.id,
      parts,
      confirmed: rehearsal.casualties.map(({ id }) => id),
    });
  }

  #ask(tab, deed) {
    const asked = { tab, done: false };
    this.#asked.push(asked);
    tab.relay
      .ask({ ...deed, id: this.network.newId() })
      .catch((error) => error instanceof Refusal || this.network.errors.push(error))
      .finally(() => (asked.done = true));
  }
}
