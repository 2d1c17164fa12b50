/** Who is in the room: everyone in the meadow, and the player's own name and animal. */

import { animal } from "../../../accounts/animals.js";
import { button, classNames, h, sentenceWith } from "../../../core/markup.js";
import { _, comma, ngettext } from "../../../core/text.js";
import { gathering, inMeadow } from "../../gathering.js";
import { inListOrder, isHost, isPupil, nameOf, nextModeOf, peopleIn } from "../../room.js";
import { teamMark, teamName } from "../../teams.js";

/** @import { Child } from "../../../core/markup.js" */
/** @import { Actions } from "../actions.js" */
/** @import { PageState } from "../state.js" */
/** @import { Person } from "../../room.js" */

/**
 * It keeps its height, so that nothing below it moves as people arrive.
 * @param {PageState} state
 * @param {Actions} actions
 * @param {boolean} invites Whether inviting is the obvious thing to do.
 */
export function peopleInMeadow(state, actions, invites) {
  const { room, me } = state;
  const people = inListOrder(room, peopleIn(room));
  // Among friends the player is first, since a phone has room for only one row.
  if (!room.class) people.sort((a, b) => Number(b.player === me) - Number(a.player === me));
  const count = people.filter(({ presence }) => presence !== "reconnecting").length;
  const bots = room.bots.map((strength) => botIn(state, strength));
  const code = h("b", { id: "room-code", class: "code", translate: "no" }, room.code);
  const sign = [h("small", {}, room.locked ? _("Locked") : _("Invite")), code];
  return h(
    "section",
    { id: "people", class: "people meadow" },
    h(
      "header",
      {},
      h("h2", {}, ngettext("%(count)s person is here", "%(count)s people are here", count)),
      !isPupil(room, me) &&
        button(classNames("sign", invites && "primary"), actions.invite, ...sign),
    ),
    gathering([...people.map((person) => personIn(state, actions, person)), ...bots], _("People")),
  );
}

/**
 * In a class, the teacher has each pupil's menu in the register.
 * @param {PageState} state
 * @param {Actions} actions
 * @param {Person} person
 */
function personIn(state, actions, person) {
  const { player, name } = person;
  const note = notesOn(person, state).join(comma());
  if (state.room.class) return inMeadow(state, person, { note });
  const isMe = player === state.me;
  const label = isMe ? _("Change your name or animal") : _("More about %(name)s", { name });
  const onclick = () => (isMe ? actions.chooseProfile() : actions.openPerson({ player, name }));
  const wrap = (/** @type {Child[]} */ children) =>
    h("button", { type: "button", title: label, onclick }, ...children);
  return inMeadow(state, person, { note, wrap });
}

/**
 * @param {PageState} state
 * @param {number} strength
 */
function botIn(state, strength) {
  const name = state.offers.bots.find(([each]) => each === strength)?.[1] ?? "";
  return inMeadow(state, { player: `bot-${strength}`, name, character: null });
}

/**
 * @param {Person} person
 * @param {PageState} state
 */
function notesOn({ player, presence }, { room, me, setup }) {
  const level = room.levels[player]?.[setup.modes[nextModeOf(room)].game];
  return [
    player === me && _("you"),
    isHost(room, player) && (room.class ? _("teacher") : _("host")),
    level && setup.modes[level].label,
    room.watchers.includes(player) && !room.class && _("watching"),
    presence === "reconnecting" && _("away"),
  ].filter(Boolean);
}

/**
 * The first thing offered to someone who still has the name that they were given.
 * @param {PageState} state
 * @param {Actions} actions
 */
export function profileOffer({ room, me, player, hasChosen }, actions) {
  if (hasChosen || !player.made_up_name || room.class || room.renamed.includes(me)) return false;
  return h(
    "button",
    { id: "profile-offer", type: "button", class: "profile-offer", onclick: actions.chooseProfile },
    animal({ player: me, character: player.character }, "win"),
    h(
      "span",
      {},
      h("small", {}, _("You are %(name)s for now.", { name: nameOf(room, me) ?? player.name })),
      h("b", {}, _("Choose your name and animal")),
    ),
  );
}

/**
 * A pupil who finds the tablet under the last child's name can see that, and put it right.
 * @param {PageState} state
 * @param {Actions} actions
 */
export function whoYouAre(state, actions) {
  const { room, me, player } = state;
  const team = peopleIn(room).find((person) => person.player === me)?.team;
  const name = nameOf(room, me) ?? player.name;
  const isListed = room.named.includes(me);
  return h(
    "section",
    { id: "you-are", class: "card you-are" },
    animal({ player: me, character: player.character }, "wait"),
    h("h2", {}, ...sentenceWith((who) => _("You are %(who)s", { who }), h("bdi", {}, name))),
    team &&
      h("p", {}, teamMark(state, team), _("Your team: %(team)s", { team: teamName(state, team) })),
    h(
      "div",
      { class: "cluster" },
      isListed && button("", actions.chooseProfile, _("Choose my animal")),
      (isListed || room.free_names.length > 0) &&
        button("quiet", actions.giveNameBack, isListed ? _("That's not me") : _("Find my name")),
      !isListed && button("quiet", actions.becomeProjector, _("This is the projector")),
    ),
  );
}
