import type { Wound } from "../rules/gear";
import type { Exposure } from "../rules/terms";
import type { Impact } from "./card";
import type { Parcel } from "./change";

export interface RolledWound {
  item: Wound;
  source: object;
  text: string;
  roll: number;
  rolls: string[];
}

/** Later entries that the GM has agreed to undo along the way. */
interface Confirmed {
  card: string;
  confirmed: string[];
}

/** What can be asked of the writer. One with an `actor` is open to that actor's owners; the rest are the GM's. */
export type Deed =
  | { deed: "settle"; actor: string }
  | { deed: "choose"; actor: string; hit: string; wound: RolledWound | null }
  | { deed: "catchBreath"; actor: string }
  | { deed: "closeBout"; actors: string[] }
  | ({ deed: "undo"; parts: string[] } & Confirmed)
  | ({
      deed: "correct";
      part: string;
      revision: string;
      amount: number | null;
      impact: Impact | null;
    } & Confirmed)
  | { deed: "loot"; from: string; to: string; parcel: Parcel }
  | { deed: "march"; party: string; hours: number; exposure: Exposure; movesClock: boolean }
  // After a `halt`, the heat-struck stay out of their armour.
  | { deed: "rest"; party: string; hours: number; movesClock: boolean; halt: boolean }
  | { deed: "noteTime"; party: string; inCombat: number }
  | { deed: "dismissOffer"; party: string };

/** Whatever a request makes takes its id, so a repeat is recognised. */
export type Request<Name extends Deed["deed"] = Deed["deed"]> = Extract<Deed, { deed: Name }> & {
  id: string;
};

/** The actor whose owners may ask for this, or null when only a GM may. */
export function actorOf(request: Deed): string | null {
  const open = request.deed === "settle" || request.deed === "choose" || request.deed === "catchBreath";
  return open ? request.actor : null;
}
