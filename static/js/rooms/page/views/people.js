/** Who is in the room. */

import { art, button, h, tint } from "../../../core/markup.js";
import { _, initialOf, ngettext } from "../../../core/text.js";
import { inListOrder, isHost, isPupil, nextModeOf, peopleIn } from "../../room.js";
import { teamMark } from "../../teams.js";

/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */
/** @import { Person } from "../../room.js" */

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function peopleCard(state, actions) {
  const { room, me } = state;
  const people = inListOrder(room, peopleIn(room));
  const count = people.filter(({ presence }) => presence !== "reconnecting").length;
  const watching = room.watchers.includes(me);
  const swap = () => actions.setWatching(!watching);
  return h(
    "section",
    { id: "people", class: "card people" },
    h("h2", {}, ngettext("%(count)s person is here", "%(count)s people are here", count)),
    h(
      "ul",
      { tabindex: 0, "aria-label": _("People") },
      ...people.map((person) => personItem(person, state, actions)),
    ),
    h(
      "div",
      { class: "cluster" },
      !room.class &&
        button(
          "quiet",
          actions.openLineUp,
          isHost(room, me) ? _("Levels and teams") : _("My level"),
        ),
      button("quiet", swap, watching ? _("Race next time") : _("Just watch")),
      button("quiet", actions.leave, _("Leave the room")),
    ),
  );
}

/**
 * @param {Person} person
 * @param {PageState} state
 * @param {Actions} actions
 */
function personItem(person, state, actions) {
  const { room, me, avatarTints } = state;
  const { player, name, presence } = person;
  const notes = notesOn(person, state);
  const style = tint(avatarTints.get(player) ?? 0);
  const more = {
    type: "button",
    class: "icon-button",
    "aria-label": _("More about %(name)s", { name }),
    onclick: () => actions.openPersonMenu(person),
  };
  return h(
    "li",
    { key: player, class: presence === "reconnecting" && "offline" },
    h("span", { class: "avatar", "aria-hidden": "true", style }, initialOf(name)),
    h(
      "span",
      { class: "name" },
      teamMark(state, person.team),
      h("bdi", {}, name),
      notes.length > 0 && h("small", {}, ` (${notes.join(", ")})`),
    ),
    player !== me && !isPupil(room, me) && h("button", more, art("more")),
    player === me && !isPupil(room, me) && button("quiet", actions.rename, _("Change name")),
  );
}

/**
 * @param {Person} person
 * @param {PageState} state
 */
function notesOn({ player, presence }, { room, me, setup }) {
  const level = room.levels[player]?.[setup.modes[nextModeOf(room)].game];
  const daily = room.deal === "fresh" ? undefined : room.played[player];
  return [
    player === me && _("you"),
    isHost(room, player) && (room.class ? _("teacher") : _("host")),
    level && setup.modes[level].label,
    player === room.stand_in && _("standing in"),
    room.watchers.includes(player) && _("watching"),
    presence === "reconnecting" && _("reconnecting"),
    daily && (daily === "playing" ? _("began today's daily") : _("played today's daily")),
  ].filter(Boolean);
}
