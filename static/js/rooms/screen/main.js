/** The big screen: the room for a projector. It shows progress only, so nobody can copy from it. */

import { CLASS_LEADERS } from "../../classes/naming.js";
import { art, byId, fill, h, refill, tinted } from "../../core/dom.js";
import { _, duration, ngettext } from "../../core/text.js";
import { Lanes } from "../../games/lanes/lanes.js";
import { playedBack } from "../../games/lanes/playback.js";
import { resultInWords } from "../../games/ranking.js";
import { serverNow } from "../../realtime/clock.js";
import { signIn } from "../../realtime/session.js";
import { drawInvite } from "../invite.js";
import { drawCountdown } from "../overlays.js";
import { racersIn } from "../page/views/people.js";
import { headline, podium } from "../podium.js";
import { showReactions } from "../reactions.js";
import { dealLabel, isRunning, msLeft, runsRaces, startLabel } from "../room.js";
import { followRoom } from "../store.js";
import { ScreenDebrief } from "./debrief.js";

/** @typedef {import("../store.js").Scene} Scene */

const MOST_LANES = 40;
const MOST_NAMES = 48;
const MOST_PLACES = 9;

const lanes = new Lanes(byId("lanes"));
/** @type {Scene | null} */
let latest = null;
const debrief = new ScreenDebrief(byId("debrief"), byId("turn-page"), () => latest && draw(latest));

/** @param {Scene} scene */
function draw(scene) {
  latest = scene;
  const { room, me, modes } = scene;
  const running = isRunning(room);
  const msToGo = running ? (room.starts_at ?? 0) - serverNow() : 0;
  const mode = modes[running ? (room.race_mode ?? "") : room.mode];

  byId("waiting").hidden = true;
  debrief.follow(room);
  const resting = debrief.isShowing ? "debrief" : room.phase;
  byId("show").dataset.phase = msToGo > 0 ? "countdown" : running ? "racing" : resting;
  byId("start").hidden = running || !runsRaces(room, me);
  byId("time-left").textContent = running ? duration(msLeft(room, serverNow())) : "";
  fill(
    byId("deal-label"),
    [room.name, mode.title, running && dealLabel(room)].filter(Boolean).join(" · "),
  );
  const start = startLabel(room);
  refill(byId("start"), start, () => [art("flag"), start]);
  const here = racersIn(room).length;
  fill(
    byId("ready"),
    room.phase === "finished" &&
      ngettext("%(count)s racer is ready", "%(count)s racers are ready", here),
  );
  drawInvite(scene);
  byId("locked").hidden = !room.locked;
  drawCountdown(byId("countdown"), msToGo);
  if (running) drawRace(scene, -msToGo);
  else if (room.phase === "finished") drawFinish(scene);
  else drawCrowd(scene);
}

/** @param {Scene} scene */
function drawCrowd({ room }) {
  const racers = racersIn(room);
  const names = racers.map((racer) => racer.name);
  const hidden = Math.max(0, names.length - MOST_NAMES);
  // The newest are shown, since it is they who are looking for their name.
  const chips = () =>
    names.map((name, index) => tinted(h("li", {}, h("bdi", {}, name)), index)).slice(hidden);
  refill(byId("crowd"), names, () => [
    h("h2", {}, ngettext("%(count)s racer", "%(count)s racers", names.length)),
    h("ul", {}, ...chips()),
  ]);
}

/**
 * @param {Scene} scene
 * @param {number} elapsed
 */
function drawRace({ room, kit }, elapsed) {
  const rows = playedBack(room.rows, [], elapsed);
  const shown = Math.min(rows.length, room.class ? CLASS_LEADERS : MOST_LANES);
  const columns = shown > 12 ? 2 : 1;
  lanes.element.style.setProperty("--rows", String(Math.max(6, Math.ceil(shown / columns))));
  lanes.show(rows, "", kit, shown);

  const finished = rows.filter((row) => row.status !== "playing").length;
  const along = rows.reduce((sum, row) => sum + row.done / row.of, 0) / (rows.length || 1);
  byId("together").hidden = !room.class && rows.length <= shown;
  byId("together-bar").style.setProperty("--along", String(along));
  fill(
    byId("together-words"),
    _("Everyone together: %(finished)s of %(all)s have finished", { finished, all: rows.length }),
  );
}

/** @param {Scene} scene */
function drawFinish(scene) {
  const { room, kit } = scene;
  const best = room.rows.slice(0, room.class ? CLASS_LEADERS : MOST_PLACES);
  const onPodium = Math.min(3, best.filter((row) => row.place && row.status === "won").length);
  const line = (
    /** @type {import("../../realtime/protocol.js").Row} */ row,
    /** @type {number} */ index,
  ) =>
    h(
      "li",
      { class: index < onPodium && "visually-hidden" },
      h("b", {}, row.place ?? "–"),
      h("bdi", {}, row.name),
      h("small", {}, resultInWords(row, kit, true)),
    );
  refill(byId("finish"), [room.race, best.map((row) => [row.name, row.place])], () => [
    h("h2", {}, headline({ ...scene, me: "" })),
    podium(scene),
    h("ol", {}, ...best.map(line)),
  ]);
}

byId("start").addEventListener("click", () => latest?.act("room.start"));
setInterval(() => latest && isRunning(latest.room) && draw(latest), 250);
void signIn().then((player) => {
  if (!player) return;
  followRoom(player, {
    isScreen: true,
    show: draw,
    onPush: (push) => latest && push.reactions && showReactions(latest.room, push.reactions),
  });
});
