/** The teacher's register: who is asking to come in, and everyone in order of name. */

import { art, button, h } from "../core/markup.js";
import { _, comma, listOf, pgettext } from "../core/text.js";
import { moreAbout } from "../games/ranking.js";
import { inListOrder, nameOf, peopleIn } from "../rooms/room.js";
import { modeOnShow } from "../rooms/state.js";
import { teamMark } from "../rooms/teams.js";
import { markOf } from "./register.js";

/** @import { Ask, Line } from "../realtime/protocol.js" */
/** @import { Actions } from "../rooms/page/actions.js" */
/** @import { PageState } from "../rooms/page/state.js" */
/** @import { Mark } from "./register.js" */

/** Each mark's word and picture, in the order of the totals. @type {Record<Mark, [string, string]>} */
const MARKS = {
  here: [_("Here"), "person"],
  finished: [_("Finished"), "flag"],
  stuck: [_("Stuck"), "help"],
  dropped: [_("Dropped out"), "clock"],
  missing: [_("Missing"), "cross"],
  left: [pgettext("has left the room", "Left"), "cross"],
  removed: [_("Removed"), "cross"],
};

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
export function registerCard(state, actions) {
  const { room, register } = state;
  const lines = inListOrder(room, register?.lines ?? []);
  const marks = lines.map((line) => markOf(line, state));
  const totals = Object.entries(MARKS).map(([mark, [word]]) => {
    const count = marks.filter((each) => each === mark).length;
    return (
      (count > 0 || mark === "here") &&
      h("li", { key: mark, class: mark }, _("%(label)s: %(count)s", { label: word, count }))
    );
  });
  return h(
    "section",
    { id: "register", class: "card register" },
    h("h2", {}, _("Register")),
    h("ul", { class: "totals" }, ...totals),
    h(
      "div",
      { class: "asks", role: "status" },
      ...(register?.asks ?? []).map((a) => ask(a, lines, actions)),
    ),
    register && !lines.length && noPupils(actions),
    h("ul", { class: "pupils" }, ...lines.map((line, i) => pupil(line, marks[i], state, actions))),
    footer(state, actions),
  );
}

/** @param {Actions} actions */
function noPupils({ editPupils }) {
  return h(
    "div",
    { class: "no-pupils" },
    button("primary", editPupils, _("Paste your class list")),
    h("p", { class: "muted" }, _("Without a list, pupils get made-up names.")),
  );
}

/**
 * @param {Ask} asking
 * @param {Line[]} lines
 * @param {Actions} actions
 */
function ask(asking, lines, { answerAsk, mendForAsk }) {
  const { id, name, visitor } = asking;
  const isInUse = lines.some(({ pupil, tap }) => pupil === asking.pupil && tap !== null);
  const joining = visitor
    ? _("A visitor, %(name)s, asks to join.", { name })
    : _("%(name)s asks to join.", { name });
  const words = isInUse
    ? _("Someone on another device says that they are %(name)s.", { name })
    : joining;
  return h(
    "div",
    { key: id, class: "callout" },
    h("p", {}, words),
    button("primary", () => answerAsk(id, true), isInUse ? _("Move there") : _("Let them in")),
    isInUse && button("", () => mendForAsk(asking), _("The first was a wrong tap")),
    button("", () => answerAsk(id, false), _("No")),
  );
}

/**
 * @param {Line} line
 * @param {Mark} mark
 * @param {PageState} state
 * @param {Actions} actions
 */
function pupil(line, mark, state, actions) {
  const level = line.levels[modeOnShow(state).game];
  const team = peopleIn(state.room).find(({ player }) => player === line.player)?.team;
  const [word, picture] = MARKS[mark];
  const notes = [
    level && state.setup.modes[level].label,
    line.visitor && line.player && _("visitor"),
    !line.pupil && _("no name tapped"),
    line.visitor && !line.player && _("whose games are these?"),
    !line.visitor && !line.player && line.past_taps.length > 0 && _("name used earlier"),
  ].filter(Boolean);
  return h(
    "li",
    { key: line.pupil ?? line.player ?? "", class: mark },
    h(
      "span",
      { class: "name" },
      teamMark(state, team),
      h("bdi", {}, line.name),
      notes.length > 0 && h("small", {}, ` (${notes.join(comma())})`),
    ),
    h("span", { class: "mark" }, art(picture), word),
    moreAbout(line.name, () => actions.openPupilMenu(line)),
  );
}

/**
 * @param {PageState} state
 * @param {Actions} actions
 */
function footer({ room, me, register }, actions) {
  const colleagues = room.teachers.flatMap((id) => (id !== me && nameOf(room, id)) || []);
  const hasList = register?.lines.some((line) => line.pupil && !line.visitor);
  return h(
    "footer",
    { class: "muted" },
    colleagues.length > 0 &&
      h("p", {}, _("Also teaching: %(names)s", { names: listOf(colleagues) })),
    hasList &&
      !room.private_list &&
      h(
        "p",
        {},
        _("Anyone with the code can read these names, at any time."),
        button("quiet", actions.makeListPrivate, _("Show them only while I'm here")),
      ),
  );
}
