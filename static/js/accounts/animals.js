/** Draws a player as their animal. */

import { picture } from "../core/markup.js";

/**
 * @typedef {"wait" | "run" | "win" | "slip" | "face"} Pose
 * @typedef {{player: string, character?: string | null}} Someone With no character, a bot.
 */

const COATS = 3;

/**
 * A player's coat follows from their id, so that two foxes in a room seldom look alike.
 * @param {Someone} someone
 * @param {Pose} pose
 */
export function animal({ player, character }, pose) {
  const kind = character ?? "bot";
  const coat = player.charCodeAt(player.length - 1) % COATS;
  const marks = { class: "art animal", "data-animal": kind, "data-coat": coat };
  return picture(`animals.svg#${kind}-${pose}`, marks);
}

/** Draw a racer whom a class must not be able to tell from any other. @param {Pose} pose */
export function stranger(pose) {
  return animal({ player: "0", character: "stranger" }, pose);
}
