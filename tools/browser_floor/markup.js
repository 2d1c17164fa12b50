/** The features that templates and drawings use: elements, attributes and their values. */

import { Parser } from "htmlparser2";
import { usesInStyles } from "./styles.js";
import { isKnown } from "./support.js";

/** @import { Use } from "./support.js" */

const TEMPLATE_TAG = /\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}/g;

/** Reads every branch of a template. @param {string} template */
export function usesInMarkup(template) {
  const text = template.replace(TEMPLATE_TAG, " ");
  /** @type {Use[]} */
  const uses = [];
  let tag = "";
  const line = () => text.slice(0, parser.startIndex).split("\n").length;
  const add = (/** @type {string} */ feature) => uses.push({ feature, line: line() });
  const parser = new Parser(
    {
      onopentagname(name) {
        tag = name;
        add(featureOfElement(tag));
      },
      onattribute(name, value) {
        featuresOfAttribute(tag, name, value).forEach(add);
        if (name === "style") uses.push(...usesInStyles(value, "declarationList", line()));
      },
      ontext(content) {
        if (tag === "style") uses.push(...usesInStyles(content, "stylesheet", line()));
      },
      onclosetag() {
        tag = "";
      },
    },
    { lowerCaseTags: false, lowerCaseAttributeNames: false },
  );
  parser.end(text);
  return uses;
}

/** @param {string} tag */
export function featureOfElement(tag) {
  return isKnown(`html.elements.${tag}`) ? `html.elements.${tag}` : `svg.elements.${tag}`;
}

/**
 * @param {string} tag
 * @param {string} name
 * @param {string} value
 */
export function featuresOfAttribute(tag, name, value) {
  const element = featureOfElement(tag);
  const own = `${element}.${name}`;
  const attribute = isKnown(own) ? own : `${element.split(".")[0]}.global_attributes.${name}`;
  const words = value.match(/[\w-]+/g) ?? [];
  return [attribute, ...words.flatMap((word) => [`${attribute}.${word}`, `${own}_${word}`])];
}
