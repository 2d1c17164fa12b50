/** Draws a player as their animal. */

import { picture } from "../core/markup.js";

/**
 * @typedef {"wait" | "run" | "win" | "slip" | "face"} Pose
 * @typedef {{player: string, character?: string | null}} Someone With no character, a bot.
 */

export const COATS = 3;
/** A racer whom a class must not be able to tell from any other. */
export const STRANGER = { player: "0", character: "stranger" };

/** A coat follows from the player's id, so that two foxes in a room seldom look alike. @param {Someone} someone */
export function lookOf({ player, character }) {
  return { kind: character ?? "bot", coat: player.charCodeAt(player.length - 1) % COATS };
}

/**
 * @param {Someone} someone
 * @param {Pose} pose
 */
export function animal(someone, pose) {
  const { kind, coat } = lookOf(someone);
  const marks = { class: "art animal", "data-animal": kind, "data-coat": coat };
  return picture(`animals.svg#${kind}-${pose}`, marks);
}
