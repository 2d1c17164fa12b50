/** Chooses what the room page shows, from the room and the clock. */

import { drawRollCall } from "../../classes/roll_call.js";
import { byId, refill } from "../../core/dom.js";
import { confetti } from "../../core/motion.js";
import { _ } from "../../core/text.js";
import { serverNow } from "../../realtime/clock.js";
import { drawCountdown } from "../overlays.js";
import { drawReactionButtons, showReactions } from "../reactions.js";
import { dealLabel, isRunning } from "../room.js";
import { reportChanges } from "./announcements.js";
import { drawBetween } from "./views/lobby.js";
import { Race } from "./views/race.js";

/** @typedef {import("../store.js").Scene} Scene */

/** Ghosts, bots and the time left move with the clock. */
const TICK_MS = 250;

export class Stage {
  /** @type {Scene | null} */
  scene = null;
  #race = new Race(() => this.#draw());
  #view = "";
  #timer = 0;
  #pressed = false;

  constructor() {
    // A button that is redrawn in mid-tap loses the tap, and a full room changes all the time.
    byId("between").addEventListener("pointerdown", ({ target }) => {
      this.#pressed = !(target instanceof HTMLSelectElement);
    });
    for (const release of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(release, () => setTimeout(() => this.#release(), 50));
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    if (!this.scene) drawReactionButtons(byId("reactions"), scene.act);
    else reportChanges(this.scene.room, scene);
    this.scene = scene;
    void this.#race.seat(scene);
    this.#draw();
  }

  rejoined() {
    this.#race.rivals.reset();
  }

  /** @param {import("../../realtime/protocol.js").Push} push */
  hear(push) {
    if (push.push === "boards") this.#race.rivals.take(push.games);
    if (push.push === "reactions" && this.scene) showReactions(this.scene.room, push.reactions);
    this.#draw();
  }

  #release() {
    if (!this.#pressed) return;
    this.#pressed = false;
    this.#draw();
  }

  #draw() {
    const { scene } = this;
    if (!scene) return;
    const { room, modes } = scene;
    const running = isRunning(room);
    if (this.#pressed && !running) return;
    const msToGo = room.phase === "countdown" ? (room.starts_at ?? 0) - serverNow() : 0;
    clearTimeout(this.#timer);
    if (running)
      this.#timer = setTimeout(() => this.#draw(), msToGo > 0 ? (msToGo % TICK_MS) + 1 : TICK_MS);

    const choosing = drawRollCall(scene, () => this.#draw());
    byId("waiting").hidden = true;
    byId("between").hidden = choosing || running;
    byId("race").hidden = choosing || !running;
    byId("panel").hidden = msToGo > 0;
    byId("reactions").hidden = choosing || !room.reactions || (running && this.#race.isPlaying);
    drawCountdown(byId("countdown"), msToGo);

    const mode = modes[running ? (room.race_mode ?? "") : room.mode];
    const title = room.name || _("Room %(code)s", { code: room.code });
    const label = running ? `${mode.label} · ${dealLabel(room)}` : mode.title;
    refill(byId("room-title"), title, () => [title]);
    refill(byId("deal-label"), label, () => [label]);

    if (running) this.#race.draw(scene);
    else drawBetween(scene, this.#race.game);
    const racing = msToGo > 0 || !this.#race.panel || choosing ? "countdown" : "board";
    this.#enter(running ? racing : room.phase, scene);
  }

  /**
   * Do what belongs to the moment when the page changes from one view to another.
   * @param {string} view
   * @param {Scene} scene
   */
  #enter(view, { room, me }) {
    const previous = this.#view;
    if (view === previous) return;
    this.#view = view;
    if (previous) {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      scrollTo(0, 0);
    }
    if (view === "board") {
      byId("twin").hidden = true;
      this.#race.panel?.focus();
    } else if (view === "finished" && previous) {
      byId("standings").querySelector("h2")?.focus();
      if (room.rows.some((row) => row.player === me && row.place === 1 && row.status === "won"))
        confetti();
    }
  }
}
