/**
 * Paints the pack on a canvas. A slow computer cannot move more than a dozen or so smoothly as
 * elements.
 */

import { isStill } from "../../../core/motion.js";
import { HOP_MS } from "../../../games/lanes/runner.js";
import { CROWD_DRAW_MS } from "../state.js";
import { drawAtlas } from "./atlas.js";
import { COLUMN, MOST_WITH_NAMES, ROWS } from "./places.js";

/** @import { Atlas } from "./atlas.js" */
/** @import { Place } from "./places.js" */

/** @typedef {Place & {from: {x: number, y: number}, since: number, hops: boolean}} Mover */

/** How far the canvas reaches beyond the course at each end, and above the pack in rows, as in screen.css. */
const [MARGIN, HEADROOM] = [0.05, 0.5];
/** An animal's height, in rows. */
const [TALL, IN_A_THRONG] = [0.85, 0.58];
const [INK, PAPER] = ["#2b1d12", "#fffdf8"];
const TEAM_MARKS = ["", "▼ ", "■ ", "● ", "◆ "];

/** @type {WeakMap<HTMLCanvasElement, Painter>} */
const painters = new WeakMap();

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Place[]} places
 */
export function paintPack(canvas, places) {
  const painter = painters.get(canvas) ?? new Painter(canvas);
  painters.set(canvas, painter);
  painter.moveTo(places);
}

class Painter {
  #canvas;
  /** From the back row to the front. @type {Mover[]} */
  #movers = [];
  /** @type {Atlas | null} */
  #atlas = null;
  /** @type {Map<string, HTMLCanvasElement>} */
  #tags = new Map();
  #rowHeight = 0;
  #size = 0;
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  /** @param {Place[]} places */
  moveTo(places) {
    const [now, before] = [performance.now(), new Map(this.#movers.map((one) => [one.key, one]))];
    const movers = places.map((place) => {
      const old = before.get(place.key);
      if (!old || isStill()) return { ...place, from: place, since: -HOP_MS, hops: false };
      if (old.x === place.x && old.y === place.y && old.done === place.done)
        return { ...old, ...place };
      // A batch of moves is spread out, or the crowd would hop in step.
      const since = now + Math.random() * CROWD_DRAW_MS;
      return { ...place, from: spotAt(old, now), since, hops: place.done !== old.done };
    });
    this.#movers = movers.sort((a, b) => a.y - b.y);
    void this.#fitAtlas();
    this.#paintSoon();
  }

  #resize() {
    const canvas = this.#canvas;
    if (!canvas.clientHeight) return;
    [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map(
      (length) => length * devicePixelRatio,
    );
    this.#rowHeight = canvas.height / (ROWS + HEADROOM);
    this.#tags.clear();
    void this.#fitAtlas();
    this.#paintSoon();
  }

  async #fitAtlas() {
    const rows = this.#movers.length > MOST_WITH_NAMES ? IN_A_THRONG : TALL;
    const size = Math.round(this.#rowHeight * rows);
    if (size === this.#size) return;
    this.#size = size;
    const atlas = await drawAtlas(size);
    if (size === this.#size) this.#atlas = atlas;
    this.#paintSoon();
  }

  #paintSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const now = performance.now();
      if (this.#atlas) this.#paint(this.#atlas, now);
      if (this.#movers.some(({ since }) => now - since < HOP_MS)) this.#paintSoon();
    });
  }

  /**
   * @param {Atlas} atlas
   * @param {number} now
   */
  #paint({ bitmap: sheet, size, cellOf }, now) {
    const { width, height } = this.#canvas;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const placed = this.#movers.map((mover) => {
      const { x, y, lift } = spotAt(mover, now);
      const [middle, foot] = [(x + MARGIN) / (1 + 2 * MARGIN), y + HEADROOM + 0.72];
      return { mover, middle: middle * width, foot: foot * this.#rowHeight, lift };
    });
    pen.clearRect(0, 0, width, height);
    // On whole pixels, a copy needs no smoothing and is several times quicker.
    for (const { mover, middle, foot, lift } of placed) {
      const [left, top] = [middle - size / 2, foot - size * (1 + lift)].map(Math.round);
      pen.drawImage(sheet, ...cellOf(mover.who, mover.pose), size, size, left, top, size, size);
    }
    for (const { mover, middle, foot } of placed.filter(({ mover }) => mover.name)) {
      const tag = this.#tagOf(TEAM_MARKS[mover.team ?? 0] + mover.name);
      pen.drawImage(tag, Math.round(middle - tag.width / 2), Math.round(foot - size * 0.06));
    }
  }

  /** @param {string} words */
  #tagOf(words) {
    const widest = (this.#canvas.width * COLUMN) / (1 + 2 * MARGIN);
    const tag =
      this.#tags.get(words) ??
      drawTag(words, widest, this.#rowHeight * 0.32, getComputedStyle(this.#canvas).fontFamily);
    this.#tags.set(words, tag);
    return tag;
  }
}

/**
 * @param {Mover} mover
 * @param {number} now
 */
function spotAt({ x, y, from, since, hops }, now) {
  const time = Math.min(1, Math.max(0, (now - since) / HOP_MS));
  const share = (1 - Math.cos(Math.PI * time)) / 2;
  const lift = hops ? 0.4 * (1 - time) * Math.abs(Math.sin(2 * Math.PI * time)) : 0;
  return { x: from.x + share * (x - from.x), y: from.y + share * (y - from.y), lift };
}

/**
 * A name that is too wide is squeezed a little, and then cut.
 * @param {string} words
 * @param {number} widest
 * @param {number} height
 * @param {string} family
 */
function drawTag(words, widest, height, family) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [font, room] = [`800 ${height * 0.76}px ${family}`, widest - height / 2];
  pen.font = font;
  let text = words;
  for (let letters = [...words]; pen.measureText(text).width > room * 1.3 && letters.pop(); ) {
    text = `${letters.join("")}…`;
  }
  canvas.width = Math.min(room, pen.measureText(text).width) + height / 2;
  canvas.height = height;
  Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineCap: "round" });
  Object.assign(pen, { lineWidth: height, strokeStyle: PAPER, fillStyle: INK });
  pen.stroke(new Path2D(`M${height / 2} ${height / 2}H${canvas.width - height / 2}`));
  pen.fillText(text, canvas.width / 2, height * 0.54, room);
  return canvas;
}
