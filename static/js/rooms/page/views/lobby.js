/** The room between races: the last standings, the invitation, and the next race. */

import { art, button, byId, fill, keyed, link, refill } from "../../../core/dom.js";
import { copy } from "../../../core/share.js";
import { _ } from "../../../core/text.js";
import { drawInvite } from "../../invite.js";
import { isPupil, isTeacher, nameOf, runsRaces, startLabel } from "../../room.js";
import { editPupils, endLesson, openSettings } from "../menus.js";
import { drawPeople, peopleIn } from "./people.js";
import { drawStandings } from "./standings.js";

/** @typedef {import("../../store.js").Scene} Scene */

const choices = /** @type {HTMLFormElement} */ (byId("choices"));

/** The buttons outlive any one drawing, so they act on the latest scene. @type {Scene} */
let latest;

byId("start").addEventListener("click", () => latest.act("room.start"));
byId("copy-link").addEventListener("click", () => copy(latest.link));
choices.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const { name, value } = target;
  const numbers = value.split(",").filter(Boolean).map(Number);
  void latest.act("room.choose", { [name]: { minutes: numbers[0], bots: numbers }[name] ?? value });
});

/**
 * @param {Scene} scene
 * @param {import("../../../realtime/protocol.js").Game | null} game The player's own, in the last race.
 */
export function drawBetween(scene, game) {
  latest = scene;
  const { room, me, player } = scene;
  drawStandings(byId("standings"), scene, game);
  drawInvite(scene);
  drawNextRace(scene);
  drawPeople(byId("people"), scene);
  drawTools(scene);
  byId("invite").hidden = isPupil(room, me);
  byId("locked").hidden = !room.locked;
  byId("keep-class").hidden = !(isTeacher(room, me) && player.guest);
}

/** @param {Scene} scene */
function drawNextRace({ room, me, modes }) {
  const inCharge = runsRaces(room, me);
  const daily = room.next_deal === "daily";
  choices.hidden = byId("start").hidden = !inCharge;
  // After a race, the standings have the button that stands out.
  byId("start").classList.toggle("primary", room.phase !== "finished");
  byId("next-wait").hidden = inCharge;
  byId("bots").hidden = room.class || (peopleIn(room).length > 1 && !room.bots.length);
  fill(byId("next-title"), room.phase === "finished" ? _("Next race") : _("First race"));
  refill(byId("start"), daily, () => [art("flag"), startLabel(room)]);
  for (const select of choices.querySelectorAll("select")) {
    const value = String(room[/** @type {"mode" | "deal" | "minutes" | "bots"} */ (select.name)]);
    // A script may have chosen something that the list does not offer.
    if (![...select.options].some((option) => option.value === value))
      select.add(new Option(value));
    if (select.value !== value) select.value = value;
  }
  const values = {
    game: modes[room.mode].title,
    host: nameOf(room, room.stand_in ?? room.host) ?? _("the host"),
  };
  fill(
    byId("next-wait"),
    daily
      ? _("%(game)s, on today's daily. Waiting for %(host)s to start.", values)
      : _("%(game)s, on fresh dice. Waiting for %(host)s to start.", values),
  );
}

/** @param {Scene} scene */
function drawTools({ room, me }) {
  const hosting = me === room.host;
  const teaching = isTeacher(room, me);
  const path = `/r/${room.code}`;
  byId("room-tools").classList.toggle("teaching", teaching);
  refill(byId("room-tools"), [hosting, path], () => [
    teaching &&
      keyed(
        button("", () => editPupils(latest), _("Class list")),
        "pupils",
      ),
    teaching &&
      keyed(
        button("", () => endLesson(latest), _("End lesson")),
        "lesson",
      ),
    hosting &&
      keyed(
        button("", () => openSettings(latest), _("Room settings")),
        "settings",
      ),
    (hosting || !room.class) && link(`${path}/results`, _("Results")),
    (hosting || !room.class) && link(`${path}/screen`, _("Big screen"), "_blank"),
  ]);
}
