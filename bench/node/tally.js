/** The times of the moves that fall in the measured window. */

/** @typedef {{at: number, counts: boolean}} Sending */

export class Tally {
  due = 0;
  expectedSightings = 0;
  /** @type {number[]} */
  replies = [];
  /** @type {number[]} */
  sightings = [];
  /** How late the generator's own timers fired. @type {number[]} */
  lateness = [];
  /** @type {Map<string, {mover: object, moves: Sending[]}>} */
  #games = new Map();

  get isComplete() {
    return this.replies.length === this.due && this.sightings.length >= this.expectedSightings;
  }

  /**
   * @param {object} mover
   * @param {{game: string, seq: number}} move
   * @param {Sending} sending
   */
  noteSent(mover, { game, seq }, sending) {
    const known = this.#games.get(game) ?? { mover, moves: [] };
    known.moves[seq] = sending;
    this.#games.set(game, known);
  }

  /** Time each rival's move, from its sending until a row shows it. @param {import("./types.js").Racer} racer */
  watch(racer) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    racer.onRow = (game, seq) => {
      const known = this.#games.get(game);
      const last = seen.get(game) ?? 0;
      if (!known || known.mover === racer || seq <= last) return;
      seen.set(game, seq);
      const now = performance.now();
      for (const move of known.moves.slice(last + 1, seq + 1)) {
        if (move.counts) this.sightings.push(now - move.at);
      }
    };
  }

  report() {
    return {
      due: this.due,
      answered: this.replies.length,
      ...percentiles("reply", this.replies, this.due),
      ...percentiles("rival", this.sightings, this.expectedSightings),
      ...percentiles("lateness", [0, ...this.lateness], 1 + this.lateness.length),
    };
  }
}

/**
 * What never came counts as endless, which JSON writes as null.
 * @param {string} name
 * @param {number[]} times
 * @param {number} expected
 */
export function percentiles(name, times, expected) {
  const sorted = Float64Array.from(times).sort();
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * expected) - 1] ?? Infinity;
  return { [`${name}_p50`]: at(0.5), [`${name}_p99`]: at(0.99) };
}
