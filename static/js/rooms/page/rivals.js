/** The real boards of those still racing, for someone whose own game has ended. */

import { namedRows } from "../../classes/naming.js";
import { h, refill } from "../../core/dom.js";
import { byLead } from "../../games/lanes/lanes.js";

/** @typedef {import("../../realtime/protocol.js").Game} Game */

const MOST_BOARDS = 4;

export class Rivals {
  /** @type {Map<string, Game>} */
  #games = new Map();
  /** The games last asked for. @type {string[]} */
  #watched = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** A new connection, or a new visit, has asked for nothing yet. */
  reset() {
    this.#watched = [];
  }

  /** @param {Game[]} games */
  take(games) {
    for (const game of games) {
      if (game.seq >= (this.#games.get(game.id)?.seq ?? 0)) this.#games.set(game.id, game);
    }
  }

  /**
   * @param {import("../store.js").Scene} scene
   * @param {boolean} allowed
   */
  show({ room, me, kit, connection }, allowed) {
    // One's own row says "playing" until the push that follows the last move's reply.
    const others = allowed
      ? namedRows({ room, me }).filter((row) => row.game && row.player !== me)
      : [];
    const playing = others.filter((row) => row.status === "playing");
    // A board stays until its game ends, so that the four do not keep changing places.
    const kept = playing.filter((row) => this.#watched.includes(row.game ?? ""));
    const rows = [...new Set([...kept, ...byLead(playing)])].slice(0, MOST_BOARDS);
    const ids = rows.map((row) => row.game ?? "");
    if ([...ids].sort().join() !== [...this.#watched].sort().join()) {
      this.#watched = ids;
      void connection.ask("room.spectate", { games: ids });
    }

    const boards = rows.flatMap(({ name, game: id }) => {
      const game = this.#games.get(id ?? "");
      return game ? [{ name, game }] : [];
    });
    this.element.hidden = boards.length === 0;
    refill(
      this.element,
      boards.map(({ name, game }) => [name, game.id, game.seq]),
      () =>
        boards.map(({ name, game }) =>
          h(
            "figure",
            { class: "card" },
            h("figcaption", {}, h("bdi", {}, name)),
            kit.miniature(game),
          ),
        ),
    );
  }
}
