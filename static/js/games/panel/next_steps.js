/** What to do after a game alone: one main step, a second, and the rest folded away. */

import { csrfToken } from "../../core/http.js";
import { art, button, h, link } from "../../core/markup.js";
import { share } from "../../core/share.js";
import { _, pgettext } from "../../core/text.js";
import { withLinkedRoom } from "../linked_room.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Game } from "../../realtime/protocol.js" */

/** @typedef {{href: string, label: string}} Onward */

/** @param {Game} game */
export function reviewAddress(game) {
  return withLinkedRoom(`/g/${game.id}/review`);
}

/**
 * Homework's dice are a secret, so it is not shared.
 * @param {Game} game
 * @param {Onward} onward
 */
export function afterHomework(game, onward = { href: "/homework", label: _("My homework") }) {
  return h(
    "div",
    { class: "result-actions" },
    h("a", { class: "button primary", href: onward.href }, onward.label),
    link(reviewAddress(game), _("Review")),
  );
}

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 * @param {Kit} kit
 */
export function nextSteps(game, stats, kit) {
  const again = { href: withLinkedRoom(`/practice/${game.mode}`), label: kit.playAgain() };
  const main = mainLink(game, stats, again);
  const more = { type: "button", class: "button quiet more" };
  const sharing = () => share(stats?.share ?? game.share ?? "");
  return h(
    "div",
    { class: "result-actions" },
    main && h("a", { class: "button primary", href: main.href }, main.label),
    button(main ? "" : "primary", sharing, art("share"), _("Share")),
    !main && link(again.href, again.label),
    h("button", { ...more, "aria-expanded": "false", onclick: toggleMore }, _("More")),
    h(
      "div",
      { class: "further-steps" },
      main && main !== again && link(again.href, again.label),
      ...furtherSteps(game, stats),
    ),
  );
}

/**
 * Return null after today's daily, which is first of all for sharing.
 * @param {Game} game
 * @param {GameStats | null} stats
 * @param {Onward} again
 */
function mainLink(game, stats, again) {
  if (stats?.room) return { href: stats.room, label: _("Back to the room") };
  if (isOldDaily(game))
    return {
      href: withLinkedRoom(`/play/${game.mode}`),
      label: pgettext("after an old daily", "Today's daily"),
    };
  return game.date ? null : again;
}

/**
 * @param {Game} game
 * @param {GameStats | null} stats
 */
function furtherSteps(game, stats) {
  // A daily's text links to the daily. The game's own address also gives the score to beat.
  const invitation = (game.share ?? "").replace(/\/play\/\S+$/, `/g/${game.id}`);
  const challenge = () => share(`${_("Can you beat me on the same dice?")}\n${invitation}`);
  return [
    link(reviewAddress(game), _("Review")),
    !game.void && button("", challenge, _("Challenge a friend")),
    !stats?.room && raceFriends(game.mode),
    game.date
      ? link(`/boards/${game.mode}?day=${game.date}`, _("Leaderboard"))
      : link(`/stats/${game.mode}`, _("Statistics")),
  ];
}

/** A redraw leaves the attribute as it finds it. @param {MouseEvent} event */
function toggleMore({ currentTarget }) {
  const more = /** @type {HTMLElement} */ (currentTarget);
  more.setAttribute("aria-expanded", String(more.getAttribute("aria-expanded") === "false"));
}

/** @param {Game} game */
export function isOldDaily({ date, ranked }) {
  return date !== null && !ranked;
}

/** @param {string} mode */
function raceFriends(mode) {
  const field = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("input", { type: "hidden", name, value });
  return h(
    "form",
    { method: "post", action: "/rooms" },
    field("mode", mode),
    field("csrfmiddlewaretoken", csrfToken()),
    h("button", { class: "button" }, _("Race friends")),
  );
}
