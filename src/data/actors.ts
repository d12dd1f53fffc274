import { records } from "../foundry/fields";
import type { Entry, Tally } from "../ledger/entry";
import { EXPOSURES } from "../rules/terms";
import { byAbility, LARGEST, measure, optional, term, text, whole } from "./fields";

const { ArrayField, BooleanField, HTMLField, SchemaField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

const fighterSchema = () => ({
  abilities: byAbility(() => whole(10, 1, 99)),
  level: whole(1, 0, 99),
  hp: new SchemaField({ value: whole(6, -LARGEST), max: whole(6, 1) }),
  injury: new SchemaField({ points: whole(0), paid: whole(0), main: whole(0), off: whole(0) }),
  bout: new SchemaField({ damage: whole(0), revived: whole(0) }),
  heatstroke: whole(0),
  attackBonus: whole(0, -99, 99),
  attacksPerRound: whole(1, 1, 20),
  defence: whole(0, -99, 99),
  hide: whole(0, 0, 4),
  bodyWeight: measure(175, 1),
  stride: optional(0.5, 99),
  leftHanded: new BooleanField(),
  equipped: new SchemaField({ main: text(), off: text(), body: text(), gauntlets: text() }),
  /** What cards have done to this actor. Only the writer changes it. */
  ledger: records<Entry>(),
  /** Action points spent without a card. Owners change it, so it is kept apart from the ledger. */
  tally: records<Tally>(),
  powers: text(),
  notes: new HTMLField(),
});

const characterSchema = () => ({
  ...fighterSchema(),
  /** In ceramic pieces. */
  purse: measure(0),
  calling: text(),
  people: text(),
  experience: text(),
});

const npcSchema = () => ({
  ...fighterSchema(),
  hitDiceBonus: whole(0, -99, 999),
  /** Whether each unlinked token rolls its own when placed. */
  rollsHitPoints: new BooleanField({ initial: true }),
  morale: text(),
});

const partySchema = () => ({
  /** Actor UUIDs. */
  members: new ArrayField(text()),
  /** The world time up to which the party's hours are accounted for. */
  counted: measure(0, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  /** The id of the card that offers to count the hours since then, or "". */
  offer: text(),
  /** What is left of a march that a collapse stopped, and whether its hours are still to pass. */
  unfinished: new SchemaField({
    hours: whole(0),
    exposure: term(EXPOSURES, "sun"),
    movesClock: new BooleanField({ initial: true }),
  }),
  notes: new HTMLField(),
});

export interface Pool {
  value: number;
  max: number;
}

export class CharacterModel extends TypeDataModel<ReturnType<typeof characterSchema>, Actor.Implementation> {
  static override defineSchema = characterSchema;

  /** For the token's second bar. */
  get actionPoints(): Pool {
    return this.parent.actionPoints;
  }
}

export class NpcModel extends TypeDataModel<ReturnType<typeof npcSchema>, Actor.Implementation> {
  static override defineSchema = npcSchema;

  get actionPoints(): Pool {
    return this.parent.actionPoints;
  }
}

export class PartyModel extends TypeDataModel<ReturnType<typeof partySchema>, Actor.Implementation> {
  static override defineSchema = partySchema;
}

export const ACTOR_MODELS = { character: CharacterModel, npc: NpcModel, party: PartyModel };
