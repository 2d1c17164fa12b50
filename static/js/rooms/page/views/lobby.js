/** The room between races: the last standings, the invitation, the next race, and who is here. */

import { registerCard } from "../../../classes/register_view.js";
import { art, button, classNames, h, link, sentenceWith } from "../../../core/markup.js";
import { _ } from "../../../core/text.js";
import { isHost, isPupil, isTeacher, liveMatch, nameOf, peopleIn } from "../../room.js";
import { teamMark, teamName } from "../../teams.js";
import { matchCard } from "./match.js";
import { nextRaceCard } from "./next_race.js";
import { peopleCard } from "./people.js";
import { standingsCard } from "./standings.js";

/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function lobbyView(state, actions) {
  const { room, me, player } = state;
  return h(
    "div",
    { id: "lobby", class: "lobby" },
    isTeacher(room, me) && player.guest && guestWarning(state),
    roomTools(state, actions),
    player.lesson && whoYouAre(state, actions),
    room.phase === "finished" &&
      (room.match ? matchCard(state, room.match, actions) : standingsCard(state, actions)),
    !isPupil(room, me) && inviteCard(state, actions),
    !liveMatch(room) && nextRaceCard(state, actions),
    isTeacher(room, me) ? registerCard(state, actions) : peopleCard(state, actions),
  );
}

/**
 * A pupil who finds the tablet under the last child's name can see that, and put it right.
 * @param {PageState} state
 * @param {Actions} actions
 */
function whoYouAre(state, actions) {
  const { room, me, player } = state;
  const team = peopleIn(room).find((person) => person.player === me)?.team;
  const name = nameOf(room, me) ?? player.name;
  const isListed = room.named.includes(me);
  return h(
    "section",
    { id: "you-are", class: "card you-are" },
    h("h2", {}, ...sentenceWith((who) => _("You are %(who)s", { who }), h("bdi", {}, name))),
    team &&
      h("p", {}, teamMark(state, team), _("Your team: %(team)s", { team: teamName(state, team) })),
    h(
      "div",
      { class: "cluster" },
      (isListed || room.free_names.length > 0) &&
        button("quiet", actions.giveNameBack, isListed ? _("That's not me") : _("Find my name")),
      !isListed && button("quiet", actions.becomeProjector, _("This is the projector")),
    ),
  );
}

/** @param {PageState} state */
function guestWarning({ room, offers }) {
  const href = `/account/signup?next=/r/${room.code}`;
  return h(
    "p",
    { class: "callout keep-class" },
    `${_("You are a guest, so this class is tied to this browser.")} `,
    offers.signup && h("a", { href }, _("Sign up, so as not to lose it.")),
  );
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function roomTools({ room, me }, actions) {
  const teaching = isTeacher(room, me);
  return h(
    "nav",
    { class: classNames("room-tools", teaching && "teaching"), "aria-label": _("This room") },
    teaching && button("", actions.editPupils, _("Class list")),
    teaching && button("", actions.openLineUp, _("Levels and teams")),
    teaching && link(`/r/${room.code}/pupils`, _("Pupils and cards")),
    teaching && button("", actions.endLesson, _("End lesson")),
    isHost(room, me) && button("", actions.openSettings, _("Room settings")),
    !isPupil(room, me) && link(`/r/${room.code}/results`, _("Results")),
    !isPupil(room, me) && link(`/r/${room.code}/screen`, _("Big screen"), "_blank"),
  );
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function inviteCard({ room, setup }, actions) {
  const where = sentenceWith(
    (address) => _("Type this code at %(address)s", { address }),
    h("strong", {}, setup.origin),
  );
  const qr = { src: `/r/${room.code}/qr.svg`, alt: _("QR code of the link to this room") };
  return h(
    "section",
    { class: "card invite" },
    h("h2", { class: "visually-hidden" }, _("Ways to join")),
    h("p", { id: "room-code", class: "code big-code" }, room.code),
    room.locked && h("p", { class: "callout" }, _("The room is locked, so nobody new can join.")),
    h(
      "div",
      { class: "invite-ways" },
      h(
        "div",
        {},
        h("p", { class: "muted" }, ...where),
        button("", actions.copyLink, art("link"), _("Copy link")),
      ),
      h("img", { class: "qr", width: 160, height: 160, ...qr }),
    ),
  );
}
