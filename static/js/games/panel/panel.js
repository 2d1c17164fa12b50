/** One player's game on the page: it sends their moves, and shows what the server answers. */

import { confirm } from "../../core/dialogs.js";
import { byId } from "../../core/dom.js";
import { get } from "../../core/http.js";
import { h } from "../../core/markup.js";
import { confetti, isStill, pop } from "../../core/motion.js";
import { announce, toast } from "../../core/notices.js";
import { build, fill, patch } from "../../core/patcher.js";
import { playSound } from "../../core/sound.js";
import { _ } from "../../core/text.js";
import { persist } from "../../realtime/session.js";
import { askForHint, notePlayed, offerHelp } from "./help.js";
import { Hud } from "./hud.js";
import { resultCard } from "./result.js";
import { Talk } from "./talk.js";

/** @import { GameStats } from "../../core/http.js" */
/** @import { Kit, Mode } from "../kit.js" */
/** @import { Connection } from "../../realtime/connection.js" */
/** @import { Game, Move, StartFields } from "../../realtime/protocol.js" */

/** Long enough to see the winning move land, and for a second tap on it to hit nothing. */
const LAST_MOVE_MS = 550;
const STATS_POLL_MS = 5000;

export class Panel {
  element = build(h("div", { class: "panel" }));
  #setting;
  #talk = new Talk();
  #hud = new Hud({
    onTimer: () => this.#toggleTimer(),
    onHint: () => this.#hint(),
    onQuit: () => this.#quit(),
  });
  #board;
  #closing = new AbortController();
  /** @type {GameStats | null} */
  #stats = null;
  #showsResult = false;
  #endedHere = false;
  #moving = false;
  #poll = 0;

  /**
   * @param {Game} game
   * @param {object} setting
   * @param {Connection} setting.connection
   * @param {Mode} setting.mode
   * @param {Kit} setting.kit
   * @param {boolean} setting.racing
   * @param {(game: Game) => void} setting.onChange
   */
  constructor(game, setting) {
    this.game = game;
    this.#setting = setting;
    const { kit, mode, racing } = setting;
    this.#talk.offer = racing || game.seq ? null : offerHelp(mode.game);
    this.#board = kit.createBoard(
      {
        move: (m) => this.#move(m),
        onAdvance: () => this.#showFigures(),
        talk: this.#talk,
      },
      game,
    );
    fill(this.element, this.#hud.element, this.#board.element);
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#closing.signal });
    // The keys that the help has just taught should work at once.
    byId(`help-${mode.game}`).addEventListener("close", () => this.focus(), {
      signal: this.#closing.signal,
    });
    this.#show(false);
  }

  focus() {
    if (this.#showsResult) this.element.querySelector("h2")?.focus();
    else this.#board.focus();
  }

  /** Fetch the game again, in case another window has moved it on. */
  async refresh() {
    if (this.#moving) return;
    const reply = await this.#setting.connection.ask("game.get", { game: this.game.id });
    if (reply.ok) this.#take(reply.game);
  }

  /** Stop its timers and listeners. Whoever mounted `element` removes it. */
  close() {
    this.#closing.abort();
    this.#hud.stop();
    clearTimeout(this.#poll);
  }

  /** @param {Move} move */
  async #move(move) {
    if (this.#moving || this.game.status !== "playing") return;
    this.#moving = true;
    this.element.setAttribute("aria-busy", "true");
    const request = { game: this.game.id, seq: this.game.seq + 1, move };
    const reply = await persist(() => this.#setting.connection.insist("move", request));
    this.#moving = false;
    this.element.removeAttribute("aria-busy");
    if (!reply.ok) toast(reply.message);
    this.#talk.offer = null;
    notePlayed(this.#setting.mode.game);
    if (reply.game) this.#take(reply.game);
  }

  /** @param {Game} game */
  #take(game) {
    if (game.seq < this.game.seq || this.#closing.signal.aborted) return;
    const moved = game.seq > this.game.seq;
    this.game = game;
    if (moved) this.#show(true);
    else this.#showFigures();
  }

  /** @param {boolean} justMoved */
  #show(justMoved) {
    const { game } = this;
    const ended = game.status !== "playing";
    this.#endedHere = ended && justMoved;
    this.#board.show(game, justMoved);
    this.#showFigures();
    if (!justMoved || ended || game.last?.points !== undefined) void this.#fetchStats();
    if (ended && justMoved) setTimeout(() => this.#celebrate(), isStill() ? 300 : LAST_MOVE_MS);
    else if (ended) this.#showResult();
    this.#setting.onChange(game);
  }

  #showFigures() {
    const { game } = this;
    const { kit } = this.#setting;
    const shown = { ...game, count: this.#board.countShown ?? game.count };
    this.#hud.show(game, kit.liveFigures(shown, this.#stats), kit.isChoosing(game));
  }

  #showResult() {
    this.#showsResult = true;
    patch(this.element, resultCard(this.game, this.#stats, this.#setting, this.#endedHere));
  }

  #celebrate() {
    if (this.#closing.signal.aborted) return;
    this.#showResult();
    pop(this.element.children[0]);
    this.focus();
    if (this.game.status === "won") {
      confetti();
      playSound("win");
    }
  }

  async #fetchStats() {
    const { id, seq, date, status } = this.game;
    const reply = await get(`/api/games/${id}/summary`);
    if (this.#closing.signal.aborted) return;
    const overtaken = seq !== this.game.seq && this.game.last?.points !== undefined;
    if (reply.ok && !overtaken && JSON.stringify(reply) !== JSON.stringify(this.#stats)) {
      this.#stats = reply;
      this.#showFigures();
      this.#board.showStats?.(reply);
      if (this.#showsResult) this.#showResult();
    }
    // A friend may take up the challenge while this result is still on the screen.
    const awaitingFriends = status !== "playing" && !date && !this.#setting.racing;
    if (awaitingFriends || (!reply.ok && reply.error === "offline")) this.#pollLater();
  }

  #pollLater() {
    clearTimeout(this.#poll);
    const poll = () => (document.hidden ? this.#pollLater() : this.#fetchStats());
    this.#poll = setTimeout(poll, STATS_POLL_MS);
  }

  async #toggleTimer() {
    const { id, mode, date, timed } = this.game;
    /** @type {StartFields} */
    const fields = { mode, deal: date ? "daily" : "fresh", same_as: id, timed: !timed };
    const reply = await persist(() => this.#setting.connection.insist("game.start", fields));
    if (reply.ok) this.#take(reply.game);
    announce(this.game.timed ? _("The timer starts with your first move.") : _("Timer off."));
    this.#board.focus();
  }

  async #hint() {
    const { connection, mode } = this.#setting;
    const hint = await askForHint(connection, mode, this.game);
    if (hint) {
      const isFirst = !this.game.hinted;
      this.#take(hint.game);
      if (isFirst) void this.#fetchStats();
      if (hint.game.seq === this.game.seq) {
        this.#board.mark(hint.best);
        this.#talk.hint(hint.words);
      }
    }
    this.#board.focus();
  }

  async #quit() {
    const consequence = this.game.date
      ? _("You can't play this daily again, but you can practise as much as you like.")
      : _("You can't come back to these dice.");
    if (await confirm(_("Stop this game?"), consequence, _("Yes, I quit"))) {
      await this.#move({ do: "quit" });
    }
  }

  /** Shortcuts work only while the focus is on the board or on nothing. @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    const ours =
      target === document.body || this.#board.element.contains(/** @type {Node} */ (target));
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    const live = this.game.status === "playing" && this.element.offsetParent !== null;
    if (!ours || !plain || !live) return;
    // A held key would play dice that nobody has seen.
    const held = event.repeat && (event.key === "Enter" || /^\S$/u.test(event.key));
    const mayHint = this.game.solo && this.#setting.kit.isChoosing(this.game);
    const wantsHint = !held && mayHint && event.key.toLowerCase() === "h";
    if (wantsHint) void this.#hint();
    if (held || wantsHint || this.#board.key(event)) event.preventDefault();
  }
}
