/** Draws the room page from the room and the clock: between races, counting down, or racing. */

import { serverNow } from "../net/clock.js";
import { persist } from "../net/session.js";
import { Table } from "../table/table.js";
import { confirm } from "../ui/dialogs.js";
import { button, byId, fill, h, keyed } from "../ui/dom.js";
import { confetti } from "../ui/motion.js";
import { _ } from "../ui/text.js";
import { drawBetween } from "./between.js";
import { drawCountdown } from "./countdown.js";
import { Lanes } from "./lanes.js";
import { runsRaces } from "./state.js";

/**
 * @typedef {object} Scene
 * @property {import("../types.js").Room} room
 * @property {string} me
 * @property {Record<string, import("../types.js").Mode>} modes
 * @property {import("../types.js").BoardKit} kit For the race that is, or was last, run.
 * @property {(op: string, fields?: object) => Promise<boolean>} act
 */

const wide = matchMedia("(min-width: 56rem)");

export class Stage {
  #connection;
  #lanes = new Lanes(byId("lanes"));
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Table | null} */
  #table = null;
  /** The race and game that the table is for, or is being fetched for. */
  #seating = "";
  #view = "";
  #timer = 0;

  /** @param {import("../net/connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    wide.addEventListener("change", () => this.#draw());
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const own = scene.room.rows.find((row) => row.player === scene.me);
    void this.#seat(scene, own?.game ?? null);
    if (own && this.#table && own.seq > this.#table.game.seq) void this.#table.refresh();
    this.#draw();
  }

  /**
   * @param {Scene} scene
   * @param {string | null} id
   */
  async #seat({ room, modes, kit }, id) {
    const seating = `${room.race} ${id}`;
    if (seating === this.#seating) return;
    this.#seating = seating;
    this.#table?.close();
    this.#table = null;
    if (!id) return;

    const connection = this.#connection;
    const { game } = await persist(() => connection.insist("game.get", { game: id }));
    if (!game || seating !== this.#seating) return;
    const mode = modes[game.mode];
    this.#table = new Table(game, {
      connection,
      mode,
      kit,
      racing: true,
      onChange: () => this.#draw(),
    });
    fill(byId("table"), this.#table.element);
    this.#draw();
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) return;
    const { room, modes } = scene;
    const running = room.phase === "countdown" || room.phase === "racing";
    const msToGo = room.phase === "countdown" ? (room.starts_at ?? 0) - serverNow() : 0;
    clearTimeout(this.#timer);
    if (msToGo > 0) this.#timer = setTimeout(() => this.#draw(), (msToGo % 1000) + 1);

    byId("waiting").hidden = true;
    byId("between").hidden = running;
    byId("race").hidden = !running;
    byId("table").hidden = msToGo > 0;
    drawCountdown(byId("countdown"), msToGo);
    const deal = room.race_daily
      ? _("Daily #%(number)s", { number: room.race_daily })
      : _("Fresh dice");
    const mode = modes[running ? (room.race_mode ?? "") : room.mode];
    fill(byId("deal-label"), running ? `${mode.label} · ${deal}` : mode.title);

    if (running) this.#drawRace(scene);
    else drawBetween(scene, this.#table?.game ?? null);
    this.#enter(running ? (msToGo > 0 || !this.#table ? "countdown" : "board") : room.phase, scene);
  }

  /** @param {Scene} scene */
  #drawRace({ room, me, kit, act }) {
    const game = this.#table?.game;
    const racer = room.rows.some((row) => row.player === me);
    // One's own lane follows the reply, which comes before any push.
    const rows = room.rows.map((row) =>
      game && row.game === game.id && game.seq > row.seq
        ? { ...row, done: game.done, count: game.count, status: game.status }
        : row,
    );
    const done = !racer || (game !== undefined && game.status !== "playing");
    this.#lanes.element.classList.toggle("roomy", wide.matches || done);
    this.#lanes.element.hidden = rows.length === 0;
    this.#lanes.show(rows, me, kit);

    const end = async () => {
      const consequence = _("The standings will be fixed as they are now.");
      if (await confirm(_("End the race for everyone?"), consequence, _("End race")))
        await act("room.end");
    };
    const waiting = racer
      ? _("Waiting for the others to finish…")
      : _("You are watching this race.");
    const tools = `${done} ${racer} ${runsRaces(room, me)}`;
    // Redrawn only when it changes, since a button replaced in mid-tap loses the tap.
    if (byId("race-tools").dataset.showing === tools) return;
    byId("race-tools").dataset.showing = tools;
    fill(
      byId("race-tools"),
      done && h("p", { class: "muted" }, waiting),
      runsRaces(room, me) && keyed(button("quiet", end, _("End race")), "end"),
    );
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
      this.#table?.focus();
    } else if (view === "finished" && previous) {
      byId("standings").querySelector("h2")?.focus();
      if (room.rows.some((row) => row.player === me && row.place === 1 && row.status === "won"))
        confetti();
    }
  }
}
