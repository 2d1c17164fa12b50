/** Keeps up with what a game adds to its player's statistics: points, streak, place and rivals. */

import { get } from "../../core/http.js";
import { isTemporary } from "../../realtime/session.js";

/** @import { GameStats } from "../../core/http.js" */

const POLL_MS = 5000;

export class StatsFeed {
  /** The last answer, which a later move may have put out of date. @type {GameStats | null} */
  latest = null;
  /** The same, but null from a change in the game until the answer about it. @type {GameStats | null} */
  current = null;
  /** Whether to go on asking, because other people can change the answer. */
  isWatching = false;
  #gameId;
  #onChange;
  #asked = 0;
  #poll = 0;

  /**
   * @param {string} gameId
   * @param {(stats: GameStats) => void} onChange
   */
  constructor(gameId, onChange) {
    this.#gameId = gameId;
    this.#onChange = onChange;
  }

  /** Ask because the game has changed. `onChange` hears the answer even if it is the same. */
  renew() {
    this.current = null;
    void this.#fetch();
  }

  /** Stop polling, and ignore any answer that is on its way. */
  stop() {
    this.#asked += 1;
    clearTimeout(this.#poll);
  }

  async #fetch() {
    this.stop();
    const asked = this.#asked;
    const reply = await get(`/api/games/${this.#gameId}/summary`);
    if (asked !== this.#asked) return;
    if (reply.ok ? this.isWatching : isTemporary(reply)) this.#pollLater();
    if (!reply.ok || JSON.stringify(reply) === JSON.stringify(this.current)) return;
    this.latest = this.current = reply;
    this.#onChange(reply);
  }

  #pollLater() {
    const poll = () => (document.hidden ? this.#pollLater() : this.#fetch());
    this.#poll = setTimeout(poll, POLL_MS);
  }
}
