/** Telling a player what the others have done, in a room small enough for that to be no flood. */

import { namedRows } from "../../classes/naming.js";
import { announce, toast } from "../../core/notices.js";
import { _, listOf } from "../../core/text.js";
import { resultInWords } from "../../games/ranking.js";
import { isRunning, runsRaces } from "../room.js";
import { peopleIn } from "./views/people.js";

const MOST_PEOPLE = 8;

/**
 * @param {import("../../realtime/protocol.js").Room} before
 * @param {import("../store.js").Scene} scene
 */
export function reportChanges(before, { room, me, modes, kit }) {
  if (room.mode !== before.mode && !runsRaces(room, me)) {
    announce(_("Next race: %(mode)s", { mode: modes[room.mode].title }));
  }
  if (room.rows.length + room.others.length > MOST_PEOPLE) return;

  if (isRunning(room)) {
    const playing = before.rows.filter((row) => row.status === "playing").map((row) => row.player);
    const ended = namedRows({ room, me }).filter(
      (row) => row.player !== me && row.status !== "playing" && playing.includes(row.player),
    );
    const results = ended.map((row) => `${row.name}: ${resultInWords(row, kit, false)}`);
    if (results.length) announce(results.join(". "));
  } else if (!room.class) {
    // Not in a class, where a pupil arrives under a made-up name, before tapping their own.
    const known = peopleIn(before).map((member) => member.player);
    const names = peopleIn(room).filter(({ player }) => player !== me && !known.includes(player));
    if (names.length)
      toast(_("Just arrived: %(names)s", { names: listOf(names.map(({ name }) => name)) }));
  }
}
