/** A server and its tabs in memory. Each link keeps its order, as a socket does, but nothing else is fixed. */
import { rollWith } from "../../src/rules/dice";
import { makeRuleset } from "../../src/rules/ruleset";
import { Relay } from "../../src/writer/relay";

export const GMS = ["gm1", "gm2"];
export const PLAYERS = ["p1", "p2", "p3", "p4"];

const rules = makeRuleset();
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Like Foundry, stores the new value of each thing that the writer changed, whatever is there by now. */
function store(world, { actors = [], cards = [], posts = [] }) {
  const next = { ...world, actors: { ...world.actors }, cards: { ...world.cards } };
  for (const { before, after } of actors) {
    const changed = Object.entries(after).filter(([key, value]) => !same(value, before[key]));
    next.actors[after.uuid] = { ...next.actors[after.uuid], ...Object.fromEntries(changed) };
  }
  for (const { id, parts } of cards) next.cards[id] = { ...next.cards[id], parts };
  for (const card of posts) next.cards[card.id] = card;
  return next;
}

export class Network {
  tabs = [];
  errors = [];
  /** Every request ever sent, to be sent again late. */
  requests = [];
  #ids = 0;

  constructor(actors, owners, { die, queue = true }) {
    this.world = {
      actors: Object.fromEntries(actors.map((actor) => [actor.uuid, actor])),
      cards: {},
      online: [],
    };
    Object.assign(this, { owners, die, queue });
  }

  newId = () => `id${this.#ids++}`;

  roll = (rolling) =>
    rollWith(rolling, ({ count, faces }) => Array.from({ length: count }, () => this.die(faces)));

  connect(user) {
    const tab = { user, up: [], down: [] };
    this.tabs.push(tab);
    this.#announce(tab);
    tab.world = this.world;
    tab.table = this.#tableOf(tab);
    tab.relay = new Relay(
      tab.table,
      (signal) => this.send(tab, signal),
      (error) => this.tabs.includes(tab) && this.errors.push(error),
    );
    if (!this.queue) tab.relay.writer.enqueue = (job) => job();
    void tab.relay.writer.sweep();
    return tab;
  }

  /** Whatever the tab had on its way, in either direction, is lost. */
  disconnect(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.#announce(tab);
  }

  send(from, signal) {
    if (signal.request) this.requests.push({ user: from.user, signal });
    from.up.push(() => this.#broadcast((tab) => tab !== from && tab.relay.hear(signal, from.user)));
  }

  write(from, writes) {
    return new Promise((resolve) =>
      from.up.push(() => {
        const world = (this.world = store(this.world, writes));
        this.#broadcast((tab) => {
          tab.world = store(tab.world, writes);
          const isNew = ({ parts }) => parts.some(({ state }) => state === "pending");
          for (const { id } of (writes.posts ?? []).filter(isNew))
            void tab.relay.writer.receive(id, Promise.resolve());
          if (tab === from) resolve(world);
        });
      }),
    );
  }

  /** The links that have something to deliver. */
  get busy() {
    return this.tabs.flatMap(({ up, down }) => [up, down]).filter((link) => link.length);
  }

  #broadcast(deliver) {
    for (const tab of this.tabs) tab.down.push(() => deliver(tab));
  }

  #announce(cause) {
    const online = [...new Set(this.tabs.map(({ user }) => user))].sort();
    this.world = { ...this.world, online };
    this.#broadcast((tab) => {
      if (tab === cause) return;
      tab.world = { ...tab.world, online };
      void tab.relay.writer.sweep();
    });
  }

  #tableOf(tab) {
    const owners = (uuid) => [...GMS, ...(this.owners[uuid] ?? [])];
    return {
      userId: () => tab.user,
      rules: () => rules,
      time: () => 0,
      newId: this.newId,
      gms: () => GMS,
      owners,
      writerFor: (uuid) => owners(uuid).find((user) => tab.world.online.includes(user)) ?? null,
      subject: (uuid) => tab.world.actors[uuid] ?? null,
      party: () => null,
      card: (id) => tab.world.cards[id] ?? null,
      pending: () =>
        Object.values(tab.world.cards)
          .filter(({ parts }) => parts.some(({ state }) => state === "pending"))
          .map(({ id }) => id),
      roll: async (rolling) => ({ result: this.roll(rolling), rolls: [] }),
      write: (writes) => this.write(tab, writes),
    };
  }
}
