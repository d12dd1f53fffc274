import type { ACTOR_MODELS } from "../data/actors";
import type { CardModel } from "../data/card";
import type { ITEM_MODELS } from "../data/items";
import type { BurningActor } from "../documents/actor";
import type { BurningCombat, BurningCombatant } from "../documents/combat";
import type { BurningItem } from "../documents/item";
import type { AttackPart } from "../ledger/card";
import type { AttackContext } from "../play/flurry";
import type { DiceMode } from "../rules/terms";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "burning-world";
  }

  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
    ChatMessage: { card: typeof CardModel };
  }

  interface DocumentClassConfig {
    Actor: typeof BurningActor<Actor.SubType>;
    Item: typeof BurningItem<Item.SubType>;
    Combat: typeof BurningCombat<Combat.SubType>;
    Combatant: typeof BurningCombatant<Combatant.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: BurningActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: BurningItem<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: BurningCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: BurningCombatant<SubType>;
  }

  interface SettingConfig {
    "burning-world.attackDice": DiceMode;
    "burning-world.openNumbers": boolean;
    "burning-world.houseRules": [path: string, value: number][];
    "burning-world.woundsTable": string;
    "burning-world.dataVersion": number;
    "core.messageMode": string;
  }

  namespace Hooks {
    interface HookConfig {
      "burningWorld.preAttack": (context: AttackContext) => boolean | void;
      "burningWorld.attack": (message: ChatMessage.Implementation, attacks: AttackPart[]) => void;
    }
  }
}
