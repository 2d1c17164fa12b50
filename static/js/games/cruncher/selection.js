/** The numbers that the player has chosen, by touch or by typing. */

export class Selection {
  /** @type {Set<number>} */
  #tapped = new Set();
  /** In the order typed. @type {number[]} */
  #typed = [];
  /** Whether the next digit may extend the last number, as 2 turns 1 into 12. */
  typing = false;

  /** @param {number} highest */
  constructor(highest) {
    this.highest = highest;
  }

  get numbers() {
    return [...new Set([...this.#tapped, ...this.#typed])].sort((a, b) => a - b);
  }

  /** @param {number} number */
  toggle(number) {
    const chosen = this.numbers.includes(number);
    this.#typed = this.#typed.filter((other) => other !== number);
    this.#tapped[chosen ? "delete" : "add"](number);
    this.typing = false;
  }

  /** @param {number} digit */
  type(digit) {
    const last = this.#typed.at(-1);
    const joins = this.typing && last && last * 10 + digit <= this.highest;
    if (joins) this.#typed.pop();
    this.#typed.push(joins ? last * 10 + digit : digit);
    this.typing = true;
  }

  undo() {
    if (this.#typed.pop() === undefined) this.#tapped.delete([...this.#tapped].at(-1) ?? -1);
    this.typing = false;
  }

  clear() {
    this.#tapped.clear();
    this.#typed = [];
    this.typing = false;
  }
}
