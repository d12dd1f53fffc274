import { CharacterModel, NpcModel, PartyModel, type Pool } from "../data/actors";
import { actorAt } from "../foundry/documents";
import { actionsOf } from "../ledger/entry";
import type { Party, Subject } from "../ledger/table";
import type { AttackOptions } from "../play/attack";
import { maxActionPoints, spending } from "../rules/action-points";
import { armourClass, loadout, type Loadout } from "../rules/equipment";
import { modifier, type Fighter } from "../rules/fighter";
import { ABILITIES, type Ability } from "../rules/terms";
import { report } from "../world/relay";
import { rules } from "../world/settings";
import { faceOf } from "../world/tokens";
import { artworkFor, defaultsFor } from "./actor-defaults";
import { completeEdit } from "./hand-edits";

type Posted = Promise<ChatMessage.Implementation | null>;

/** Characters, NPCs and parties. A party has no hit points, action points or armour of its own. */
export class BurningActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = artworkFor(data?.type);
    return { img, texture: { src: img } };
  }

  /** A character's or an NPC's own data. */
  get stats(): CharacterModel | NpcModel | null {
    const system: unknown = this.system;
    return system instanceof CharacterModel || system instanceof NpcModel ? system : null;
  }

  get isFighter(): boolean {
    return this.stats !== null;
  }

  /** The name that the table knows: its token's. */
  get publicName(): string {
    return faceOf(this)?.name || this.prototypeToken.name || this.name;
  }

  /** The started combat that this actor is in. */
  get combat(): Combat.Implementation | null {
    return (
      game.combats.find(
        (combat) => combat.started && combat.combatants.some(({ actor }) => actor === this),
      ) ?? null
    );
  }

  /** This actor alone, as the rules see it. It reads no other document, so it is safe while Foundry prepares them. */
  get fighter(): Fighter | null {
    const { stats } = this;
    if (!stats) return null;
    return {
      ...structuredClone({ ...stats._source, ledger: [], tally: [], notes: "" }),
      isCharacter: stats instanceof CharacterModel,
      items: this.items.contents.sort((a, b) => a.sort - b.sort).map((item) => item.belonging),
    };
  }

  /** The fighter and its place in the world, for the writer. */
  get subject(): Subject | null {
    const { stats, fighter, combat } = this;
    if (!stats || !fighter) return null;
    return {
      ...fighter,
      ledger: stats.ledger,
      tally: stats.tally,
      uuid: this.uuid,
      name: this.publicName,
      round: combat && `${combat.id}:${combat.round}`,
      // An NPC with no token may be one whose disguise has left the scene.
      hidden: faceOf(this)?.hidden ?? !(fighter.isCharacter || this.hasPlayerOwner),
    };
  }

  get party(): Party | null {
    const system: unknown = this.system;
    return system instanceof PartyModel ? { ...system.toObject(), uuid: this.uuid, name: this.name } : null;
  }

  /** A party's members. */
  get members(): Actor.Implementation[] {
    return this.party?.members.flatMap((uuid) => actorAt(uuid) ?? []) ?? [];
  }

  get hitPoints(): Pool {
    return { value: 0, max: 0, ...this.stats?.hp };
  }

  /** Those left this round. Outside a started combat, all of them. */
  get actionPoints(): Pool {
    const { subject } = this;
    if (!subject) return { value: 0, max: 0 };
    const max = maxActionPoints(subject, rules());
    const taken = actionsOf(subject);
    return { value: max - spending(subject, taken, rules()).spent, max };
  }

  get injuryPoints(): number {
    return this.stats?.injury.points ?? 0;
  }

  get armourClass(): number {
    const { fighter } = this;
    return fighter ? armourClass(fighter, rules()) : 0;
  }

  /** What is worn and in each hand. */
  get loadout(): Loadout | null {
    const { fighter } = this;
    return fighter && loadout(fighter);
  }

  async rollAttack(options: AttackOptions = {}): Posted {
    return (await import("../play/attack")).attack(this, options).catch(report);
  }

  async rollCheck(ability: Ability, situation = 0): Posted {
    return (await import("../play/check")).check(this, ability, situation).catch(report);
  }

  override getRollData(): Record<string, unknown> {
    const { fighter } = this;
    if (!fighter) return {};
    const modifiers = Object.fromEntries(
      ABILITIES.map((ability) => [ability, modifier(fighter, ability, rules())]),
    );
    return { ...fighter, modifiers };
  }

  /** Foundry would stop the hit-point bar at 0. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "hp" && attribute !== "actionPoints")
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const { setHitPoints, setActionPoints } = await import("../play/by-hand");
    await (attribute === "hp" ? setHitPoints : setActionPoints)(this, { value, isDelta }).catch(report);
    return this;
  }

  /** Heat-stroke is more than a marker, so the token's button sets the real thing. */
  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (id !== "heatstroke" || !this.stats) return super.toggleStatusEffect(id, options);
    const active = options.active ?? this.stats.heatstroke === 0;
    await (await import("../play/by-hand")).setHeatstroke(this, active);
    return active;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // `system.equipped` names items by id, and the references disagree on whether Foundry keeps those unasked.
    options.keepEmbeddedIds ??= true;
    this.updateSource(defaultsFor(this, data));
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    completeEdit(this, changed);
  }
}
