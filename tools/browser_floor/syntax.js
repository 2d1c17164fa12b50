/** The features that a script's text shows: syntax, patterns, and the CSS and HTML in it. */

import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { featureOfElement, featuresOfAttribute } from "./markup.js";
import { usesInStyles } from "./styles.js";

/** @import { AnyNode } from "acorn" */
/** @import { Use } from "./support.js" */

/** Any later syntax is refused. Of this edition's, `featuresOf` names what came late to a browser. */
const EDITION = 2022;
const TAKES_A_SELECTOR = /^(querySelector|querySelectorAll|closest|matches)$/;

/**
 * @param {string} text
 * @throws {SyntaxError} If the syntax is of a later edition.
 */
export function usesInSyntax(text) {
  /** @type {Use[]} */
  const uses = [];
  const tree = parse(text, { ecmaVersion: EDITION, sourceType: "module", locations: true });
  fullAncestor(tree, (node, _state, ancestors) => {
    const line = node.loc?.start.line ?? 1;
    uses.push(...featuresOf(node, ancestors).map((feature) => ({ feature, line })));
  });
  return uses;
}

/**
 * @param {AnyNode} node
 * @param {AnyNode[]} ancestors
 * @returns {string[]}
 */
function featuresOf(node, ancestors) {
  switch (node.type) {
    case "StaticBlock":
      return ["javascript.classes.static.initialization_blocks"];
    case "AwaitExpression":
      return ancestors.some(({ type }) => type.includes("Function"))
        ? []
        : ["javascript.operators.await.top_level"];
    case "Literal":
      return node.regex ? featuresOfPattern(`${node.raw}`) : [];
    case "Property":
      return nameOf(node.key) === "style" ? featuresOfStyle(node.value) : [];
    case "CallExpression":
    case "NewExpression":
      return featuresOfCall(nameOf(node.callee), node.arguments);
    default:
      return [];
  }
}

/**
 * @param {string} name
 * @param {AnyNode[]} values Its arguments.
 */
function featuresOfCall(name, values) {
  const [first, second] = [textOf(values[0]), textOf(values[1])];
  if (name === "animate") return values.slice(0, 2).flatMap(featuresOfStyle);
  if (!first) return [];
  if (name === "RegExp") return featuresOfPattern(`/${first.replace(/\\?\//g, "\\/")}/${second}`);
  if (TAKES_A_SELECTOR.test(name)) return usesInStyles(first, "selectorList").map((u) => u.feature);
  if (/^(set|toggle)Attribute$/.test(name)) return featuresOfAttribute("div", first, second);
  if (name !== "h" && name !== "createElement") return [];
  const attributes = entriesOf(values[1]);
  return [
    featureOfElement(first),
    ...attributes.flatMap(([key, value]) => featuresOfAttribute(first, key, value)),
  ];
}

/** @param {string} literal */
function featuresOfPattern(literal) {
  /** @type {string[]} */
  const features = [];
  visitRegExpAST(parseRegExpLiteral(literal, { ecmaVersion: EDITION }), {
    onAssertionEnter: ({ kind }) =>
      features.push(`javascript.regular_expressions.${kind}_assertion`),
  });
  return features;
}

/**
 * @param {AnyNode} node An object of styles or keyframes, or a list of them.
 * @returns {string[]}
 */
function featuresOfStyle(node) {
  if (node.type === "ArrayExpression")
    return node.elements.flatMap((n) => (n ? featuresOfStyle(n) : []));
  return entriesOf(node).flatMap(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return usesInStyles(`${name}: ${value}`, "declarationList").map((use) => use.feature);
  });
}

/** An object's keys, each with its value if that is written out. @param {AnyNode | undefined} node */
function entriesOf(node) {
  if (node?.type !== "ObjectExpression") return [];
  return node.properties
    .filter((one) => one.type === "Property")
    .map(({ key, value }) => [nameOf(key), textOf(value)]);
}

/**
 * @param {AnyNode} node
 * @returns {string}
 */
function nameOf(node) {
  if (node.type === "MemberExpression") return nameOf(node.property);
  return node.type === "Identifier" ? node.name : textOf(node);
}

/** @param {AnyNode | undefined} node */
function textOf(node) {
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : "";
}
