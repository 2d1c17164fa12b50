/**
 * Describes elements as plain data, for the patcher to draw. Text is only ever drawn as text, so
 * no name can become markup.
 */

/**
 * @template {string} [Tag=string]
 * @typedef {{tag: Tag, attributes: Attributes, children: Child[]}} Markup
 */

/**
 * A DOM node is mounted as it is, and never looked into. Of the falsy values, only 0 is drawn.
 * @typedef {Markup | Node | string | number | null | undefined | false} Child
 *
 * @typedef {object} SpecialAttributes
 * @property {string | number} [key] Tells an element from its siblings, wherever it moves to.
 * @property {Record<string, string | number>} [style] CSS properties, by their names in CSS.
 * @property {[value: number, play: (element: Element) => void]} [cue]
 *   Calls `play` when a redraw changes `value`, for motion that CSS cannot tell is due.
 * @property {(element: HTMLElement) => void} [paint] Called at each redraw.
 *
 * @typedef {SpecialAttributes & Record<string, unknown>} Attributes
 * @typedef {[label: string, value: string | number, className?: string]} Figure
 */

const ART = new URL("../../art/", import.meta.url).pathname;

/**
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function under a name such as `onclick` becomes a listener.
 * @param {Child[]} children
 * @returns {Markup<Tag>}
 */
export function h(tag, attributes = {}, ...children) {
  // A `bdi` holds what someone typed, which a browser must not translate.
  const marks = tag === "bdi" ? { translate: "no", ...attributes } : attributes;
  return { tag, attributes: marks, children };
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
 * A decorative picture from the shared sprite sheet.
 * @param {string} name
 * @param {string | number} [variant]
 */
export function art(name, variant) {
  const id = variant === undefined ? name : `${name}-${variant}`;
  return picture(`sprite.svg#${id}`, { class: `art art-${name}` });
}

/** A decorative picture from the sheet of the meadow's scenery. @param {string} name */
export function scenery(name) {
  return picture(`meadow.svg#${name}`, { class: `art art-${name}` });
}

/**
 * @param {string} path Within static/art.
 * @param {Attributes} attributes
 */
export function picture(path, attributes) {
  return h("svg", { ...attributes, "aria-hidden": "true" }, h("use", { href: ART + path }));
}

/** @param {Figure[]} list */
export function figures(list) {
  const pairs = list.map(([label, value, className]) =>
    h("div", { class: className }, h("dt", {}, label), h("dd", {}, value)),
  );
  return h("dl", { class: "figures" }, ...pairs);
}

/** Join the class names that apply. @param {(string | false | undefined)[]} names */
export function classNames(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * A bar that fills.
 * @param {number} share From 0 to 1.
 * @param {string} [label] Without one, words beside it must say the same.
 * @param {Child} [rider] Drawn at the end of what is filled.
 */
export function meter(share, label, rider) {
  const marks = { class: "meter", role: label && "img", "aria-label": label };
  return h("span", marks, h("span", { style: { width: `${100 * share}%` } }, rider));
}

/**
 * Put an element inside a sentence, wherever its translation has the placeholder. It keeps its own
 * direction, so the marks that would give it one are dropped.
 * @param {(placeholder: string) => string} sentence
 * @param {Child} child
 * @returns {Child[]}
 */
export function sentenceWith(sentence, child) {
  const [before, after] = sentence("\0").split(/\u2068?\0\u2069?/);
  return [before, child, after];
}
