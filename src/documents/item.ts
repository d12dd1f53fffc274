import { ArmourModel, KitModel, ShieldModel, WeaponModel, WoundModel } from "../data/items";
import { icon } from "../foundry/system";
import type { AttackOptions } from "../play/attack";
import { materialOf, type Belonging } from "../rules/gear";
import type { Material } from "../rules/materials";

const ARTWORK: Record<string, string> = {
  weapon: icon("bone-knife"),
  armour: icon("leather-armor"),
  shield: icon("tribal-shield"),
  gear: icon("knapsack"),
  wound: icon("ragged-wound"),
};

export class BurningItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: ARTWORK[data?.type ?? ""] ?? icon("knapsack") };
  }

  /** The item as the rules see it. A module's own kind of item is weightless kit. */
  get belonging(): Belonging {
    const system: unknown = this.system;
    const named = { id: this.id ?? "", name: this.name };
    if (system instanceof WeaponModel) return { ...system._source, ...named, type: "weapon" };
    if (system instanceof ArmourModel) return { ...system._source, ...named, type: "armour" };
    if (system instanceof ShieldModel) return { ...system._source, ...named, type: "shield" };
    if (system instanceof WoundModel) return { ...system._source, ...named, type: "wound" };
    return { ...(system instanceof KitModel ? system : new KitModel())._source, ...named, type: "gear" };
  }

  /** Null for kit, wounds and body weapons. */
  get material(): Material | null {
    return materialOf(this.belonging);
  }

  get description(): string {
    return String(foundry.utils.getProperty(this.system, "description") ?? "");
  }

  /** Attacks with this weapon, if an actor holds it. */
  async rollAttack(options: AttackOptions = {}): Promise<ChatMessage.Implementation | null> {
    return this.actor?.rollAttack({ ...options, weapon: this.id ?? "" }) ?? null;
  }
}
