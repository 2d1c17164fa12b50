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

/** @type {WeakMap<HTMLElement, Painter>} */
const painters = new WeakMap();

/**
 * @param {HTMLElement} box
 * @param {Place[]} places
 */
export function paintPack(box, places) {
  const painter = painters.get(box) ?? new Painter(box);
  painters.set(box, painter);
  painter.moveTo(places);
}

class Painter {
  #box;
  /** One for those who stand, and one above it for those who move. */
  #canvases = [document.createElement("canvas"), document.createElement("canvas")];
  /** From the back row to the front. @type {Mover[]} */
  #everyone = [];
  /** Only these are painted for every frame. It is null once it is out of date. @type {Mover[] | null} */
  #moving = null;
  /** @type {Atlas | null} */
  #atlas = null;
  /** @type {Map<string, HTMLCanvasElement>} */
  #tags = new Map();
  #rowHeight = 0;
  #size = 0;
  #frame = 0;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    box.append(...this.#canvases);
    new ResizeObserver(() => this.#resize()).observe(box);
  }

  /** @param {Place[]} places */
  moveTo(places) {
    const [now, before] = [performance.now(), new Map(this.#everyone.map((one) => [one.key, one]))];
    const movers = places.map((place) => {
      const old = before.get(place.key);
      if (!old || isStill()) return { ...place, from: place, since: -HOP_MS, hops: false };
      if (old.x === place.x && old.y === place.y && old.done === place.done)
        return { ...old, ...place };
      // A batch of moves is spread out, or the crowd would hop in step.
      const since = now + Math.random() * CROWD_DRAW_MS;
      return { ...place, from: spotAt(old, now), since, hops: place.done !== old.done };
    });
    this.#everyone = movers.sort((a, b) => a.y - b.y);
    void this.#paintAfresh();
  }

  #resize() {
    const [width, height] = [this.#box.clientWidth, this.#box.clientHeight].map(
      (length) => length * devicePixelRatio,
    );
    if (!height) return;
    for (const canvas of this.#canvases) Object.assign(canvas, { width, height });
    this.#rowHeight = height / (ROWS + HEADROOM);
    this.#tags.clear();
    void this.#paintAfresh();
  }

  async #paintAfresh() {
    const rows = this.#everyone.length > MOST_WITH_NAMES ? IN_A_THRONG : TALL;
    const size = Math.round(this.#rowHeight * rows);
    if (size !== this.#size) {
      this.#size = size;
      const atlas = await drawAtlas(size);
      if (size === this.#size) this.#atlas = atlas;
    }
    this.#moving = null;
    this.#paintSoon();
  }

  #paintSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const [now, atlas, [back, front]] = [performance.now(), this.#atlas, this.#canvases];
      if (!atlas) return;
      const isMoving = (/** @type {Mover} */ { since }) => now - since < HOP_MS;
      if (!this.#moving?.some(isMoving)) {
        this.#moving = this.#everyone.filter(isMoving);
        this.#paint(
          back,
          this.#everyone.filter((one) => !isMoving(one)),
          atlas,
          now,
        );
      }
      this.#paint(front, this.#moving, atlas, now);
      if (this.#moving.length) this.#paintSoon();
    });
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Mover[]} movers
   * @param {Atlas} atlas
   * @param {number} now
   */
  #paint(canvas, movers, { bitmap, size, cellOf }, now) {
    const { width, height } = canvas;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const placed = movers.map((mover) => {
      const { x, y, lift } = spotAt(mover, now);
      const [middle, foot] = [(x + MARGIN) / (1 + 2 * MARGIN), y + HEADROOM + 0.72];
      return { mover, middle: middle * width, foot: foot * this.#rowHeight, lift };
    });
    pen.clearRect(0, 0, width, height);
    // On whole pixels, a copy needs no smoothing and is several times quicker.
    for (const { mover, middle, foot, lift } of placed) {
      const [left, top] = [middle - size / 2, foot - size * (1 + lift)].map(Math.round);
      pen.drawImage(bitmap, ...cellOf(mover.who, mover.pose), size, size, left, top, size, size);
    }
    for (const { mover, middle, foot } of placed.filter(({ mover }) => mover.name)) {
      const tag = this.#tagOf(TEAM_MARKS[mover.team ?? 0] + mover.name, width);
      pen.drawImage(tag, Math.round(middle - tag.width / 2), Math.round(foot - size * 0.06));
    }
  }

  /**
   * @param {string} words
   * @param {number} width Of the canvas.
   */
  #tagOf(words, width) {
    const widest = (width * COLUMN) / (1 + 2 * MARGIN);
    const tag =
      this.#tags.get(words) ??
      drawTag(words, widest, this.#rowHeight * 0.32, getComputedStyle(this.#box).fontFamily);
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
