/** The features that CSS uses: at-rules, selectors, properties, keywords, functions and units. */

import { find, generate, parse, property, walk } from "css-tree";
import { below, isKnown } from "./support.js";

/** @import { CssNode, Declaration, WalkContext } from "css-tree" */
/** @import { Use } from "./support.js" */

const TYPES = below("css.types");

/** MDN files these units by family. @type {[RegExp, string][]} */
const UNIT_FAMILIES = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^cq/, "container_query_length_units"],
];

/**
 * Leaves out a feature inside an `@supports` that tests for it, and a value with a fallback.
 * @param {string} text
 * @param {"stylesheet" | "declarationList" | "selectorList"} context
 * @param {number} line Where the text begins in its file.
 */
export function usesInStyles(text, context = "stylesheet", line = 1) {
  /** @type {Use[]} */
  const uses = [];
  /** What each enclosing at-rule has tested for. @type {string[][]} */
  const guards = [];
  walk(parse(text, { context, line, positions: true, parseCustomProperty: true }), {
    /** @this {WalkContext} @param {CssNode} node */
    enter(node) {
      if (node.type === "Atrule") guards.push([]);
      const features = featuresOf(node, this);
      if (this.atrulePrelude && this.atrule?.name === "supports") {
        const isDenied = find(
          this.atrulePrelude,
          (n) => "name" in n && /^(not|or)$/.test(`${n.name}`),
        );
        if (!isDenied) guards.at(-1)?.push(...features);
        return;
      }
      const declaration = node.type === "Declaration" ? node : this.declaration;
      const twins = declaration ? twinsOf(declaration, this) : [];
      if (declaration && node !== declaration && hasFallback(declaration, twins)) return;
      const prefixes =
        node === declaration ? twins.map((one) => property(one.property).vendor) : [];
      for (const feature of features.filter((one) => !guards.flat().includes(one))) {
        uses.push({
          feature,
          line: node.loc?.start.line ?? line,
          ...(prefixes.length && { prefixes }),
        });
      }
    },
    /** @param {CssNode} node */
    leave(node) {
      if (node.type === "Atrule") guards.pop();
    },
  });
  return uses;
}

/**
 * @param {CssNode} node
 * @param {WalkContext} within
 * @returns {string[]}
 */
function featuresOf(node, { atrule, atrulePrelude, block, declaration, rule }) {
  const owner = declaration && `css.properties.${property(declaration.property).basename}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? ["css.selectors.nesting"] : [])];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Rule":
    case "Raw": // The parser leaves a nested rule unread unless it starts with "&".
      return rule && (node.type === "Rule" || node.value.includes("{"))
        ? ["css.selectors.nesting"]
        : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration": {
      const { custom, basename } = property(node.property);
      if (custom) return [];
      return [
        `${atrule && !rule && !atrulePrelude ? `css.at-rules.${atrule.name}` : "css.properties"}.${basename}`,
      ];
    }
    case "Identifier":
      // For an alignment such as `start`, MDN gives the version that had it in flex boxes too.
      if (isKnown(`${owner}.context_grid`) && /^(start|end)$/.test(node.name) && isGrid(block))
        return [];
      return [`${owner}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Function":
      return [`${owner}.${node.name}`, TYPES.find((type) => type.endsWith(`.${node.name}`)) ?? ""];
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    default:
      return [];
  }
}

/** @param {WalkContext["block"]} block */
function isGrid(block) {
  return Boolean(block?.children.some((one) => /^display:(inline-)?grid$/.test(generate(one))));
}

/**
 * The declarations of the same property in its block, with any prefix, and itself among them.
 * @param {Declaration} declaration
 * @param {WalkContext} within
 */
function twinsOf(declaration, { block }) {
  const { basename } = property(declaration.property);
  return (block?.children.toArray() ?? [declaration])
    .filter((other) => other.type === "Declaration")
    .filter((other) => property(other.property).basename === basename);
}

/**
 * A browser drops a value that it cannot read and keeps the earlier one, except where variables
 * put off the reading.
 * @param {Declaration} declaration
 * @param {Declaration[]} twins
 */
function hasFallback(declaration, twins) {
  return (
    twins.find((one) => one.property === declaration.property) !== declaration &&
    !property(declaration.property).custom &&
    !find(declaration, (node) => node.type === "Function" && node.name === "var")
  );
}
