/** V14's scene levels, which the V13 types lack. */

interface Level {
  id: string;
  elevation: { base: number };
}

/** The token data that puts it on the floor of the level in view. */
export function viewedFloor(): object {
  const { level } = canvas as unknown as { level: Level | null };
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}
