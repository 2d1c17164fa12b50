/** What the server made of a pasted list, as a table whose columns and rows can be ticked. */

import { h } from "../core/markup.js";
import { _, listOf } from "../core/text.js";

/** @import { ListPreview, PastedList } from "../core/http.js" */

/**
 * @param {ListPreview} preview
 * @param {PastedList} choices
 * @param {(changes: Partial<PastedList>) => unknown} choose
 */
export function listPreview(preview, choices, choose) {
  const [columns, ticked] = [choices.columns ?? preview.columns, choices.ticked ?? preview.ticked];
  const shorten = { type: "checkbox", checked: choices.shorten };
  const onchange = () => choose({ shorten: !choices.shorten, columns });
  const isWide = (preview.rows[0]?.length ?? 0) > 1;
  const advice = isWide
    ? _("Tick the columns that hold the name, first name first. The others are never saved.")
    : _("Untick any row that is not a pupil.");
  const frame = { class: "pasted", tabindex: 0, role: "group", "aria-label": _("What you pasted") };
  return [
    preview.rows.length > 0 && h("p", { class: columns.length ? "muted" : "callout" }, advice),
    preview.rows.length > 0 && h("div", frame, table(preview.rows, columns, ticked, choose)),
    h(
      "label",
      { class: "check" },
      h("input", { ...shorten, onchange }),
      _("Shorten new names to first name and initial"),
    ),
    h(
      "div",
      { class: "changes", role: "status" },
      ...(columns.length || !preview.rows.length ? changes(preview) : []),
    ),
  ];
}

/**
 * @param {string[][]} rows
 * @param {number[]} columns
 * @param {number[]} ticked
 * @param {(changes: Partial<PastedList>) => unknown} choose
 */
function table(rows, columns, ticked, choose) {
  const headings = rows[0].map((_cell, i) => {
    const box = tickBox(columns.includes(i), () => choose({ columns: toggled(columns, i) }));
    const label = h("label", { class: "check" }, box, _("Column %(number)s", { number: i + 1 }));
    return h("th", { scope: "col" }, label);
  });
  const body = rows.map((cells, r) => {
    const toggle = () => choose({ ticked: toggled(ticked, r).sort((a, b) => a - b) });
    const name = h("span", { class: "visually-hidden" }, _("Row %(number)s", { number: r + 1 }));
    return h(
      "tr",
      {},
      h("td", {}, h("label", { class: "check" }, tickBox(ticked.includes(r), toggle), name)),
      ...cells.map((cell, i) => {
        const isUsed = ticked.includes(r) && columns.includes(i);
        return h("td", { class: isUsed && "used" }, h("bdi", {}, cell));
      }),
    );
  });
  const head = h("tr", {}, h("th", { scope: "col" }, _("Pupil?")), ...headings);
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
}

/**
 * @param {boolean} checked
 * @param {() => unknown} onchange
 */
function tickBox(checked, onchange) {
  return h("input", { type: "checkbox", checked, onchange });
}

/**
 * @param {number[]} list
 * @param {number} item
 */
function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** @param {ListPreview} preview */
function changes({ added, kept, restored, archived }) {
  /** @type {[string, string[]][]} */
  const groups = [
    [_("New"), added],
    [_("Back from the archive, with their results"), restored],
    [_("Archived, with their results"), archived],
    [_("Kept"), kept],
  ];
  const lines = groups
    .filter(([, names]) => names.length)
    .map(([label, names]) =>
      h(
        "p",
        { key: label },
        h("b", {}, `${label} (${names.length}): `),
        h("span", { translate: "no" }, listOf(names)),
      ),
    );
  return lines.length ? lines : [h("p", {}, _("No names yet."))];
}
