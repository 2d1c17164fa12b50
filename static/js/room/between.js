/** The room between races: the last standings, the invitation, and the next race. */

import { ranking } from "../table/ranking.js";
import { art, button, byId, fill, h, keyed } from "../ui/dom.js";
import { share } from "../ui/share.js";
import { _, listOf } from "../ui/text.js";
import { drawPeople } from "./people.js";
import { nameOf, runsRaces } from "./state.js";

/** @typedef {import("./stage.js").Scene} Scene */

const choices = /** @type {HTMLFormElement} */ (byId("choices"));

/** @param {Scene["act"]} act */
export function wireBetween(act) {
  byId("start").addEventListener("click", () => act("room.start"));
  choices.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement)
      void act("room.choose", { [target.name]: target.value });
  });
}

/**
 * @param {Scene} scene
 * @param {import("../types.js").Game | null} game The player's own, in the last race.
 */
export function drawBetween(scene, game) {
  drawStandings(scene, game);
  drawNextRace(scene);
  drawPeople(byId("people"), scene);
}

/** @param {Scene} scene */
function drawNextRace({ room, me, modes }) {
  const inCharge = runsRaces(room, me);
  const daily = room.next_deal === "daily";
  choices.hidden = byId("start").hidden = !inCharge;
  byId("next-wait").hidden = inCharge;
  fill(byId("next-title"), room.race ? _("Next race") : _("First race"));
  fill(byId("start"), art("flag"), daily ? _("Start: today's daily") : _("Start: fresh dice"));
  for (const select of choices.querySelectorAll("select")) {
    select.value = select.name === "mode" ? room.mode : room.deal;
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

/**
 * @param {Scene} scene
 * @param {import("../types.js").Game | null} game
 */
function drawStandings({ room, me, kit }, game) {
  const element = byId("standings");
  element.hidden = !room.race;
  if (!room.race) return;
  const own = room.rows.find((row) => row.player === me);
  const sharing =
    game?.share && button("", () => share(game.share ?? ""), art("share"), _("Share"));
  const unfinished = own?.game && (game?.status ?? own.status) === "playing";
  fill(
    element,
    h("h2", { tabindex: -1, "data-key": "standings" }, headline(room, me)),
    ranking(room.rows, own?.game ?? null, kit, true),
    sharing && keyed(sharing, "share"),
    unfinished &&
      keyed(h("a", { class: "button", href: `/g/${own.game}` }, _("Finish my game")), "finish"),
  );
}

/**
 * @param {import("../types.js").Room} room
 * @param {string} me
 */
function headline(room, me) {
  const winners = room.rows.filter((row) => row.place === 1 && row.status === "won");
  if (!winners.length) return _("The race is over");
  if (winners.length > 1)
    return _("%(names)s win!", { names: listOf(winners.map((row) => row.name)) });
  return winners[0].player === me ? _("You win!") : _("%(name)s wins!", { name: winners[0].name });
}
