/** Building elements. Text is only ever added as text, so no name can become markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */

const SPRITE = new URL("../../art/sprite.svg", import.meta.url).pathname;
/** @type {WeakMap<HTMLElement, string>} */
const SHOWING = new WeakMap();
const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes A function under `onclick` becomes a listener.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children. If that takes away the focus, it goes to the new element with
 * the same `data-key`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  const present = children.filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  const heir = key && element.querySelector(`[data-key="${key}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @param {string} style Classes beside "button".
 * @param {() => unknown} onclick
 * @param {Child[]} children
 */
export function button(style, onclick, ...children) {
  return h("button", { type: "button", class: `button ${style}`, onclick }, ...children);
}

/**
 * A link that looks like a button.
 * @param {string} href
 * @param {string} label
 * @param {"_blank" | false} target A new tab, where leaving this page would miss a race.
 */
export function link(href, label, target = false) {
  return h("a", { class: "button", href, target }, label);
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} key Lets `fill` keep the focus on it when it is redrawn.
 */
export function keyed(element, key) {
  element.dataset.key = key;
  return element;
}

/**
 * A decorative picture from the sprite sheet.
 * @param {string} name
 * @param {string | number} [variant]
 */
export function art(name, variant) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", `art art-${name}`);
  picture.setAttribute("aria-hidden", "true");
  const use = picture.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", `${SPRITE}#${variant === undefined ? name : `${name}-${variant}`}`);
  return picture;
}

/** @param {import("../realtime/protocol.js").Figure[]} list */
export function figures(list) {
  const pairs = list.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "figures" }, ...pairs);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`This page has no #${id}.`);
  return element;
}

/** @returns {any} What the page's view put in its `page_data`. */
export function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "");
}

/**
 * Colour a member by their position in a list, each far round the wheel from the last.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {number} index
 */
export function tinted(element, index) {
  element.style.setProperty("--hue", String(28 + index * 137));
  return element;
}

/**
 * Fill an element only if `facts` differ from last time, and so leave what is unchanged alone.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Child[]} children
 */
export function refill(element, facts, children) {
  const showing = JSON.stringify(facts);
  if (SHOWING.get(element) === showing) return;
  SHOWING.set(element, showing);
  fill(element, ...children());
}
