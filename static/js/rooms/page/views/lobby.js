/** The room between races: the last standings, the invitation, the next race, and who is here. */

import { registerCard } from "../../../classes/register_view.js";
import { art, button, classNames, h, link, sentenceWith } from "../../../core/markup.js";
import { _, ngettext } from "../../../core/text.js";
import {
  isHost,
  isPupil,
  isTeacher,
  nameOf,
  peopleIn,
  racersIn,
  runsRaces,
  startLabel,
} from "../../room.js";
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
    room.phase === "finished" && standingsCard(state, actions),
    !isPupil(room, me) && inviteCard(state, actions),
    nextRaceCard(state, actions),
    isTeacher(room, me) ? registerCard(state, actions) : peopleCard(state, actions),
  );
}

/**
 * A pupil who finds the tablet under the last child's name can see that, and put it right.
 * @param {PageState} state
 * @param {Actions} actions
 */
function whoYouAre({ room, me, player }, actions) {
  const name = nameOf(room, me) ?? player.name;
  const isListed = room.named.includes(me);
  return h(
    "section",
    { id: "you-are", class: "card you-are" },
    h("h2", {}, ...sentenceWith((who) => _("You are %(who)s", { who }), h("bdi", {}, name))),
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

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function nextRaceCard(state, actions) {
  const { room, me } = state;
  const [inCharge, finished] = [runsRaces(room, me), room.phase === "finished"];
  // After a race, the primary button is the one in the standings.
  const style = classNames("button wide", !finished && "primary");
  const disabled = !racersIn(room).length;
  const start = {
    id: "start",
    type: "button",
    class: style,
    disabled,
    onclick: () => actions.start(),
  };
  return h(
    "section",
    { class: "card" },
    h("h2", {}, finished ? _("Next race") : _("First race")),
    inCharge ? raceChoices(state, actions) : h("p", { class: "muted" }, waitingForHost(state)),
    inCharge && h("button", start, art("flag"), startLabel(room)),
  );
}

/** @param {PageState} state */
function waitingForHost({ room, setup }) {
  const values = {
    game: setup.modes[room.mode].title,
    host: nameOf(room, room.stand_in ?? room.host) ?? _("the host"),
  };
  return room.next_deal === "daily"
    ? _("%(game)s, on today's daily. Waiting for %(host)s to start.", values)
    : _("%(game)s, on fresh dice. Waiting for %(host)s to start.", values);
}

/** @typedef {[value: string | number, label: string]} Choice */

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function raceChoices({ room, setup, offers }, { choose }) {
  /** @type {Choice[]} */
  const modes = Object.entries(setup.modes).map(([key, { title }]) => [key, title]);
  /** @type {Choice[]} */
  const times = offers.minutes.map((n) => [
    n,
    ngettext("%(count)s minute", "%(count)s minutes", n),
  ]);
  /** @type {Choice[]} */
  const bots = [["", _("None. Race one?")], ...offers.bots, ["1,2,3", _("All three")]];
  const offersBots = !room.class && (peopleIn(room).length <= 1 || room.bots.length > 0);
  const chooseBots = (/** @type {string} */ value) =>
    choose({ bots: value.split(",").filter(Boolean).map(Number) });
  return h(
    "form",
    { class: "choices" },
    dropDown(_("Game"), modes, room.mode, (mode) => choose({ mode })),
    dropDown(_("Dice"), offers.deals, room.deal, (deal) => choose({ deal })),
    dropDown(_("Time"), times, String(room.minutes), (value) => choose({ minutes: Number(value) })),
    offersBots && dropDown(_("Bots"), bots, room.bots.join(), chooseBots),
  );
}

/**
 * @param {string} label
 * @param {Choice[]} offered
 * @param {string} value A script may have chosen one that is not offered, and it is then added.
 * @param {(value: string) => unknown} onChoose
 */
function dropDown(label, offered, value, onChoose) {
  const isOffered = offered.some(([key]) => String(key) === value);
  const choices = isOffered ? offered : [...offered, [value, value]];
  const options = choices.map(([key, words]) => h("option", { key, value: key }, words));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    onChoose(target.value);
  return h("label", {}, label, h("select", { value, onchange }, ...options));
}
