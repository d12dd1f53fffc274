/** Tokens on the scene: whose they are, which are targeted, and how far apart. */
import { rules } from "./settings";

type Piece = TokenDocument.Implementation;

/** The token that stands for an actor: its own if unlinked, else the selected one, else any on the scene. */
export function tokenOf(actor: Actor.Implementation): Piece | null {
  if (actor.token) return actor.token;
  const selected = canvas.tokens?.controlled.find((token) => token.actor === actor)?.document;
  return (
    selected ??
    game.scenes.current?.tokens.find((token) => token.actorLink && token.actorId === actor.id) ??
    null
  );
}

/** The fighters that this user has targeted, other than `attacker`. */
export function targetsOf(attacker: Actor.Implementation | null): Piece[] {
  return [...game.user.targets]
    .map((token) => token.document)
    .filter(({ actor }) => actor?.isFighter && actor !== attacker);
}

export function selectedFighters(): Actor.Implementation[] {
  const actors = canvas.tokens?.controlled.flatMap(({ actor }) => (actor?.isFighter ? actor : [])) ?? [];
  return [...new Set(actors)];
}

/** A scene's distance in feet. A metric scene counts 1.5 m as 5 ft, as tables do. */
function toFeet(distance: number, scene: Scene.Implementation): number {
  return /^m(et(er|re)s?)?\.?$/i.test(scene.grid.units.trim()) ? (distance * 5) / 1.5 : distance;
}

export function toSpaces(distance: number, scene: Scene.Implementation): number {
  return toFeet(distance, scene) / rules().movement.spaceFeet;
}

/** The centre of the space of a token that is nearest to a point. */
function nearestSpace(
  token: Piece,
  size: number,
  to: { x: number; y: number },
): { x: number; y: number; elevation: number } {
  const along = (start: number, spaces: number, goal: number): number => {
    const inset = (Math.min(spaces, 1) * size) / 2;
    return Math.min(Math.max(goal, start + inset), start + spaces * size - inset);
  };
  return {
    x: along(token.x, token.width, to.x),
    y: along(token.y, token.height, to.y),
    elevation: token.elevation,
  };
}

/** Feet between the nearest spaces of two tokens, in whole spaces, or null unless both are on one scene. */
export function feetBetween(a: Piece | null, b: Piece | null): number | null {
  const scene = a?.parent;
  if (!a || !b || !scene || scene !== b.parent) return null;
  const { size } = scene.grid;
  const from = nearestSpace(a, size, nearestSpace(b, size, a));
  const { distance } = scene.grid.measurePath([from, nearestSpace(b, size, from)], {});
  // A diagonal neighbour is 1.4 or 1.5 spaces away under some grid rules, and is still within reach.
  return Math.ceil(toSpaces(distance, scene) - 0.5) * rules().movement.spaceFeet;
}
