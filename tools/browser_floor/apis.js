/** The built-ins and Web APIs that scripts use. TypeScript says whose member each name is. */

import * as ts from "typescript/ast";
import { API } from "typescript/sync";
import { below, isKnown } from "./support.js";

/** @import { Node } from "typescript/ast" */
/** @import { Checker, Symbol as TsSymbol, Type } from "typescript/sync" */
/** @import { Use } from "./support.js" */

/** An event may be heard above the element that it belongs to. */
const EVENT_SOURCES = ["Element", "HTMLElement", "HTMLFormElement", "HTMLDialogElement"];

/**
 * @param {string} config The path of a tsconfig.json.
 * @param {string[]} paths Scripts that it includes.
 * @returns {Map<string, Use[]>}
 */
export function usesOfApis(config, paths) {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [config] }).getProjects();
    return new Map(paths.map((path) => [path, usesIn(program.getSourceFile(path), checker)]));
  } finally {
    api.close();
  }
}

/**
 * @param {ts.SourceFile | undefined} file
 * @param {Checker} checker
 */
function usesIn(file, checker) {
  if (!file) throw new Error("tsconfig.json must include every script");
  /** @type {Use[]} */
  const uses = [];
  const visit = (/** @type {Node} */ node) => {
    for (const feature of featuresOf(node, checker)) {
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return uses;
}

/**
 * @param {Node} node
 * @param {Checker} checker
 */
function featuresOf(node, checker) {
  if (!ts.isIdentifier(node)) return [];
  const { parent, text } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    return withArguments(memberOf(parent.expression, text, checker), parent, checker);
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
    return memberOf(parent.parent, text, checker);
  }
  const global = globalNamed(text);
  const isTheBrowsers = global.length && isBuiltIn(checker.getSymbolAtLocation(node));
  return isTheBrowsers && !ts.isPropertyAssignment(parent)
    ? withArguments(global, node, checker)
    : [];
}

/** @param {string} name */
function globalNamed(name) {
  const places = ["api.Window", "api", "javascript.builtins"];
  const features = places.map((place) => `${place}.${name}`);
  return [...features, `api.EventTarget.${name}`].filter(isKnown).slice(0, 1);
}

/**
 * @param {Node} holder
 * @param {string} name
 * @param {Checker} checker
 */
function memberOf(holder, name, checker) {
  const owners = ownersOf(holder, checker);
  if (owners.includes("Window")) return globalNamed(name);
  const members = [name, `${name}_static`, name.replace(/^on(.+)/, "$1_event")];
  const features = owners.flatMap((owner) =>
    owner === "CSSStyleDeclaration"
      ? `css.properties.${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
      : ["api", "javascript.builtins", "javascript.builtins.Intl"].flatMap((place) =>
          members.map((member) => `${place}.${owner}.${member}`),
        ),
  );
  return features.filter(isKnown).slice(0, 1);
}

/**
 * MDN's names for the built-in interfaces that an expression has, the nearest first.
 * @param {Node} node
 * @param {Checker} checker
 */
function ownersOf(node, checker) {
  /** @type {(type: Type) => string[]} */
  const lineage = (type) => {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
    if (checker.isTupleType(type)) return ["Array"];
    const symbol = checker.getApparentType(type).getSymbol();
    if (!symbol) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    // The type of a class such as URL has no name, so the expression must give it.
    const name = symbol.name === "__type" && ts.isIdentifier(node) ? node.text : symbol.name;
    return [...(isBuiltIn(symbol) ? [name] : []), ...bases.flatMap(lineage)];
  };
  return lineage(checker.getTypeAtLocation(node)).map((name) =>
    name.replace(/^Readonly|Constructor$/, "").replace(/^\w+\d+Array$/, "TypedArray"),
  );
}

/**
 * A function's feature, with those of the event and the options that it is called with.
 * @param {string[]} features One, or none.
 * @param {Node} callee
 * @param {Checker} checker
 */
function withArguments(features, callee, checker) {
  const [[feature], call] = [features, callee.parent];
  const isCall = ts.isCallExpression(call) || ts.isNewExpression(call);
  if (!feature || !isCall || call.expression !== callee) return features;
  const values = [...(call.arguments ?? [])];
  const keys = values
    .filter(ts.isObjectLiteralExpression)
    .flatMap(({ properties }) => properties.map((one) => one.getText().split(/\W/)[0]));
  const options = below(feature).filter((one) =>
    keys.some((key) => one.endsWith(`_${key}_parameter`)),
  );
  if (!feature.endsWith(".addEventListener") || !ts.isStringLiteral(values[0])) {
    return [feature, ...options];
  }
  const isMember = ts.isPropertyAccessExpression(callee);
  const owners = isMember ? ownersOf(callee.expression, checker) : ["Window"];
  const { text } = values[0];
  const events = [...owners, ...EVENT_SOURCES].map((owner) => `api.${owner}.${text}_event`);
  return [feature, ...options, ...events.filter(isKnown).slice(0, 1)];
}

/** @param {TsSymbol | undefined} symbol */
function isBuiltIn(symbol) {
  return Boolean(symbol?.declarations.some(({ path }) => /\blib\.[\w.]+\.d\.ts$/.test(path)));
}
