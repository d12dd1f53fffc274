/** Fills the preview's empty world from the system's packs. */
import { driver } from "./driver.js";

const RAIDER_SQUARES = [
  { col: 3, row: 2 },
  { col: 3, row: 3 },
  { col: 5, row: 4 },
];

export async function seedDemo() {
  const player = game.users.players[0];
  const character = game.packs.get(`${game.system.id}.characters`)?.index.contents[0];
  if (character) {
    const uuid = await driver.importActor("characters", character.name, { owner: player.name });
    await driver.placeToken(uuid, { col: 2, row: 2, actorLink: true });
  }
  if (game.packs.get(`${game.system.id}.bestiary`)?.index.getName("Raider")) {
    const uuid = await driver.importActor("bestiary", "Raider");
    for (const [index, square] of RAIDER_SQUARES.entries()) {
      await driver.placeToken(uuid, { ...square, name: `Raider ${index + 1}`, actorLink: false });
    }
  }
}
