/** As much of the DOM as the patcher uses. It counts how often each node is inserted. */

class FakeNode {
  parentNode = null;
  nodeValue = "";
  insertions = 0;

  get nextSibling() {
    const siblings = this.parentNode?.childNodes ?? [];
    return siblings[siblings.indexOf(this) + 1] ?? null;
  }

  get textContent() {
    return this.nodeValue;
  }

  remove() {
    this.parentNode?.childNodes.splice(this.parentNode.childNodes.indexOf(this), 1);
    this.parentNode = null;
  }
}

export class FakeElement extends FakeNode {
  childNodes = [];
  attributes = {};
  properties = {};
  style = { setProperty: (name, value) => Object.assign(this.properties, { [name]: value }) };
  isPressed = false;

  get firstChild() {
    return this.childNodes[0] ?? null;
  }

  get textContent() {
    return this.childNodes.map((node) => node.textContent).join("");
  }

  insertBefore(node, next) {
    node.remove();
    this.childNodes.splice(next ? this.childNodes.indexOf(next) : this.childNodes.length, 0, node);
    node.parentNode = this;
    node.insertions += 1;
  }

  replaceChildren() {
    for (const node of [...this.childNodes]) node.remove();
  }

  setAttribute(name, value) {
    this.attributes[name] = value;
  }

  removeAttribute(name) {
    delete this.attributes[name];
  }

  contains(node) {
    return Boolean(node) && (node === this || this.contains(node.parentNode));
  }

  matches(selector) {
    return selector === ":active" && this.isPressed;
  }
}

globalThis.Element = FakeElement;
globalThis.document = {
  activeElement: null,
  createElement: () => new FakeElement(),
  createElementNS: () => new FakeElement(),
  createTextNode: () => new FakeNode(),
};
