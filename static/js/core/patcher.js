/**
 * Makes the DOM match markup by changing only what differs. An element lives as long as its parent
 * has a child with the same tag and key, or with no key at the same position. So it keeps its
 * focus, its scroll position, what was typed in it and a press that began on it.
 */

/** @import { Attributes, Child, Markup } from "./markup.js" */

/**
 * What was last drawn as one node.
 * @typedef {object} Drawn
 * @property {ChildNode} node
 * @property {Child} source
 * @property {number} position Among its siblings.
 * @property {Siblings} [children]
 *
 * @typedef {Map<string | Node, Drawn>} Siblings
 */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = ["svg", "use"];

/** @type {WeakMap<Element, Siblings>} */
const roots = new WeakMap();

/**
 * Make these the children of `root`. The first call replaces whatever the server put there.
 * @param {Element} root
 * @param {Child[]} children
 */
export function patch(root, ...children) {
  if (!roots.has(root)) root.replaceChildren();
  roots.set(root, patchChildren(root, roots.get(root), children));
}

/**
 * Draw markup once, for code that goes on to change the element itself.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Markup<Tag>} markup
 */
export function build(markup) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (draw(undefined, markup).node);
}

/**
 * Replace the children of `element` with new ones, which restarts their animations.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  roots.delete(element);
  patch(element, ...children);
}

/**
 * @param {Element} parent
 * @param {Siblings | undefined} before
 * @param {Child[]} children
 */
function patchChildren(parent, before, children) {
  /** @type {Siblings} */
  const after = new Map();
  for (const [index, child] of children.entries()) {
    if (!child && child !== 0) continue;
    let id = identity(child, index);
    if (after.has(id)) id = `repeated ${index} ${id}`;
    after.set(id, draw(before?.get(id), child));
  }
  for (const [id, { node }] of before ?? []) {
    // A mounted node may already have been given to another parent.
    if (!after.has(id) && node.parentNode === parent) node.remove();
  }
  arrange(parent, after);
  return after;
}

/**
 * @param {Markup | Node | string | number} child
 * @param {number} index Counts falsy siblings too, so that `flag && h(…)` displaces nothing.
 */
function identity(child, index) {
  if (typeof child !== "object") return `text ${index}`;
  if (!("tag" in child)) return child;
  const { key } = child.attributes;
  return key === undefined ? `${child.tag} ${index}` : `${child.tag} key ${key}`;
}

/**
 * Put the nodes in order. Moving a node drops its focus and a press on it, so a node in use stays
 * where it is and its siblings move round it.
 * @param {Element} parent
 * @param {Siblings} siblings
 */
function arrange(parent, siblings) {
  let next = parent.firstChild;
  let [position, passed] = [0, -1];
  for (const drawn of siblings.values()) {
    const { node } = drawn;
    const isAhead = node.parentNode === parent && drawn.position > passed;
    if (node === next || (isAhead && isInUse(node))) {
      next = node.nextSibling;
      passed = drawn.position;
    } else parent.insertBefore(node, next);
    drawn.position = position++;
  }
}

/** @param {Node} node */
function isInUse(node) {
  return (
    node instanceof Element && (node.contains(document.activeElement) || node.matches(":active"))
  );
}

/**
 * @param {Drawn | undefined} old
 * @param {Markup | Node | string | number} source
 * @returns {Drawn}
 */
function draw(old, source) {
  const drawn = old ?? { node: createNode(source), source: null, position: -1 };
  if (typeof source !== "object") {
    if (source !== drawn.source) drawn.node.nodeValue = String(source);
  } else if ("tag" in source) {
    const element = /** @type {HTMLElement} */ (drawn.node);
    patchAttributes(drawn, source.attributes);
    if (drawn.children || source.children.length) {
      drawn.children = patchChildren(element, drawn.children, source.children);
    }
    if (source.tag === "select") choose(element, source.attributes.value);
  }
  drawn.source = source;
  return drawn;
}

/** @param {Markup | Node | string | number} source */
function createNode(source) {
  if (typeof source !== "object") return document.createTextNode("");
  if (!("tag" in source)) return /** @type {ChildNode} */ (source);
  const { tag } = source;
  return SVG_TAGS.includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Drawn} drawn */
function attributesOf({ source }) {
  return /** @type {Markup | null} */ (source)?.attributes ?? {};
}

/**
 * @param {Drawn} drawn
 * @param {Attributes} after
 */
function patchAttributes(drawn, after) {
  const element = /** @type {HTMLElement} */ (drawn.node);
  const before = attributesOf(drawn);
  for (const name in { ...before, ...after }) {
    const value = after[name];
    if (value === before[name] || name === "key") continue;
    if (name === "style") patchStyle(element, before.style ?? {}, after.style ?? {});
    else if (name === "cue") playCue(element, before.cue, after.cue);
    else if (name === "paint") after.paint?.(element);
    else if (name.startsWith("on")) Reflect.set(element, name, value ? listener(value) : null);
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/**
 * @param {Element} element
 * @param {Attributes["cue"]} before
 * @param {Attributes["cue"]} after
 */
function playCue(element, before, after) {
  if (before && after && before[0] !== after[0]) after[1](element);
}

/** A handler property that returns false cancels its event, so the result is dropped. @param {unknown} handle */
function listener(handle) {
  return (/** @type {Event} */ event) => void (typeof handle === "function" && handle(event));
}

/**
 * The site's Content Security Policy forbids the `style` attribute, but not these calls.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} before
 * @param {Record<string, string | number>} after
 */
function patchStyle({ style }, before, after) {
  for (const name in { ...before, ...after }) {
    if (after[name] !== before[name]) style.setProperty(name, String(after[name] ?? ""));
  }
}

/**
 * A list always shows the `value` in its markup, so a refused choice springs back. A text box does
 * not: its `value` is only what it starts with.
 * @param {HTMLElement} element
 * @param {unknown} value
 */
function choose(element, value) {
  const select = /** @type {HTMLSelectElement} */ (element);
  if (value !== undefined && select.value !== String(value)) select.value = String(value);
}
