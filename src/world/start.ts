/** What happens once the world is ready. */
import { SYSTEM } from "../foundry/system";
import { messageData } from "./messages";
import { askIfWriter, report, startRelay } from "./relay";
import { rules } from "./settings";
import { table } from "./table";
import { DATA_VERSION, protectNewerWorld, storedVersion } from "./version";

/** A step of exactly one round, while a combat is going on, is the tracker's doing and no journey. */
function noteTime(_worldTime: number, delta: number): void {
  if (!game.user.isActiveGM) return;
  const isRound = Math.abs(delta) === rules().round.seconds && game.combats.some((combat) => combat.started);
  for (const actor of game.actors) {
    if (actor.party) askIfWriter({ deed: "noteTime", party: actor.uuid, inCombat: isRound ? delta : 0 });
  }
}

async function welcome(): Promise<void> {
  await game.settings.set(SYSTEM, "dataVersion", DATA_VERSION);
  const part = { id: table.newId(), kind: "welcome", state: "applied" } as const;
  await ChatMessage.implementation.create({
    ...messageData([part], [], { alias: game.system.title }),
    whisper: table.gms(),
  });
}

export function startWorld(): void {
  if (storedVersion() > DATA_VERSION) return protectNewerWorld();
  startRelay();
  Hooks.on("updateWorldTime", noteTime);
  if (!storedVersion() && game.user.isActiveGM) welcome().catch(report);
}
