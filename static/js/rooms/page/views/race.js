/** A running race: one's own board, the lanes, and what there is to do once finished. */

import { CLASS_LEADERS, namedRows } from "../../../classes/naming.js";
import { confirm } from "../../../core/dialogs.js";
import { button, byId, fill, h, keyed, refill } from "../../../core/dom.js";
import { toast } from "../../../core/notices.js";
import { _, duration } from "../../../core/text.js";
import { Lanes } from "../../../games/lanes/lanes.js";
import { fetchGhosts, playedBack } from "../../../games/lanes/playback.js";
import { Panel } from "../../../games/panel/panel.js";
import { serverNow } from "../../../realtime/clock.js";
import { persist } from "../../../realtime/session.js";
import { isPupil, isTeacher, msLeft, runsRaces } from "../../room.js";
import { whoCanBeat, whoIsStuck } from "../commentary.js";
import { openMembers, openSettings } from "../menus.js";
import { Rivals } from "../rivals.js";

/**
 * @typedef {import("../../store.js").Scene} Scene
 * @typedef {import("../../../realtime/protocol.js").Game} Game
 */

const EXTRA_MINUTES = 2;
/** Any more, and one's own lane would be off the screen. */
const LEADERS_BESIDE_A_BOARD = 10;
const wide = matchMedia("(min-width: 56rem)");

export class Race {
  rivals = new Rivals(byId("rivals"));
  /** The player's own game in this race. @type {Game | null} */
  game = null;
  /** That game's panel, or a practice game's. @type {Panel | null} */
  panel = null;
  #lanes = new Lanes(byId("lanes"));
  /** @type {import("../../../realtime/protocol.js").Ghost[]} */
  #ghosts = [];
  /** The race and game that the panel is for, or is being fetched for. */
  #seating = "";
  /** For buttons, which outlive any one drawing. @type {Scene | null} */
  #latest = null;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Whether the player's attention belongs on a board. */
  get isPlaying() {
    return this.panel?.game.status === "playing";
  }

  /** Fetch the player's game when a race gives them one. @param {Scene} scene */
  async seat(scene) {
    const { room, me, connection } = scene;
    const own = room.rows.find((row) => row.player === me);
    if (own && this.game && this.panel?.game.id === own.game && own.seq > this.game.seq)
      void this.panel.refresh();
    const seating = `${room.race} ${own?.game}`;
    if (seating === this.#seating) return;
    this.#seating = seating;
    this.panel?.close();
    [this.panel, this.game, this.#ghosts] = [null, null, []];
    if (!own?.game) return;

    const { game } = await persist(() => connection.insist("game.get", { game: own.game }));
    const ghosts = game ? await fetchGhosts(connection, game) : [];
    if (!game || seating !== this.#seating) return;
    this.#ghosts = ghosts;
    this.#lay(game, scene, (latest) => {
      this.game = latest;
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { room, me, kit } = scene;
    const { game } = this;
    this.#latest = scene;
    const now = serverNow();
    const elapsed = now - (room.starts_at ?? now);
    // One's own lane follows the reply, which comes before any push.
    const rows = room.rows.map((row) =>
      game && row.game === game.id && game.seq > row.seq
        ? {
            ...row,
            done: game.done,
            count: game.count,
            status: game.status,
            elapsed_ms: game.elapsed_ms,
          }
        : row,
    );
    const lanes = playedBack(rows, this.#ghosts, elapsed);
    const own = rows.find((row) => row.player === me);
    const ended = own !== undefined && own.status !== "playing";
    const teaching = isTeacher(room, me);

    const roomy = wide.matches || !own || (ended && !this.isPlaying);
    const leaders = roomy && own ? LEADERS_BESIDE_A_BOARD : lanes.length;
    this.#lanes.element.classList.toggle("roomy", roomy);
    this.#lanes.element.hidden = lanes.length === 0;
    this.#lanes.show(lanes, me, kit, isPupil(room, me) ? CLASS_LEADERS : leaders);
    this.rivals.show(scene, ended && !this.isPlaying);
    byId("race").classList.toggle("watching", !own);

    const earlier =
      own?.earlier && (game?.started_at ?? now) + (game?.elapsed_ms ?? 0) < (room.starts_at ?? 0);
    const words = [
      !own && !teaching && _("You are watching this race."),
      ended && earlier && _("You played this daily earlier, so that result stands and you watch."),
      ended && whoCanBeat(own, playedBack(rows, [], elapsed), elapsed, namedRows(scene)),
      teaching && whoIsStuck(room, now),
    ].filter(Boolean);
    byId("commentary").hidden = words.length === 0 || this.isPlaying;
    refill(byId("commentary"), words, () => [words.join(" ")]);
    byId("time-left").textContent = _("%(time)s left", {
      time: duration(msLeft(room, now)),
    });
    this.#drawTools(scene, ended, !own);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} ended
   * @param {boolean} watching
   */
  #drawTools(scene, ended, watching) {
    const { room, me, act } = scene;
    const end = async () => {
      const consequence = _("The standings will be fixed as they are now.");
      if (await confirm(_("End the race for everyone?"), consequence, _("End race")))
        await act("room.end");
    };
    const takeSeat = () => act("room.join", { code: room.code, watch: false });
    const extend = () => act("room.extend", { minutes: EXTRA_MINUTES });
    const bigScreen = { class: "button quiet", href: `/r/${room.code}/screen`, target: "_blank" };
    const offers = {
      practise: ended && !this.isPlaying,
      seat: watching && room.watchers.includes(me) && !isTeacher(room, me),
      inCharge: runsRaces(room, me),
      hosting: me === room.host,
    };
    refill(byId("race-tools"), [offers, watching, room.code, room.race], () => [
      offers.practise &&
        keyed(
          button("", () => this.#practise(scene), _("Practise while you wait")),
          "practise",
        ),
      offers.seat && keyed(button("", takeSeat, _("Race next time")), "seat"),
      offers.inCharge &&
        keyed(
          button("quiet", extend, _("Add %(count)s minutes", { count: EXTRA_MINUTES })),
          "extend",
        ),
      offers.inCharge && keyed(button("quiet", end, _("End race")), "end"),
      offers.hosting &&
        keyed(
          button("quiet", () => openMembers(this.#latest ?? scene), _("All members")),
          "members",
        ),
      offers.hosting &&
        keyed(
          button("quiet", () => openSettings(this.#latest ?? scene), _("Room settings")),
          "settings",
        ),
      offers.hosting && watching && h("a", bigScreen, _("Big screen")),
    ]);
  }

  /** @param {Scene} scene */
  async #practise(scene) {
    const seating = this.#seating;
    const reply = await scene.connection.ask("game.start", {
      mode: scene.room.race_mode,
      deal: "fresh",
    });
    if (!reply.ok) return toast(reply.message ?? "");
    if (seating !== this.#seating) return;
    this.#lay(reply.game, scene, () => {});
    this.panel?.focus();
    scrollTo(0, 0);
  }

  /**
   * @param {Game} game
   * @param {Scene} scene
   * @param {(game: Game) => void} note
   */
  #lay(game, { connection, modes, kit }, note) {
    const onChange = (/** @type {Game} */ latest) => {
      note(latest);
      queueMicrotask(this.#redraw);
    };
    this.panel?.close();
    this.panel = new Panel(game, {
      connection,
      mode: modes[game.mode],
      kit,
      racing: true,
      onChange,
    });
    fill(byId("panel"), this.panel.element);
  }
}
