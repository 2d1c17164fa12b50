/** Which of a browser's voices reads a page, and how a sum is put for it. */

import { _ } from "../text.js";

/** @typedef {Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">} Voice */

/** A page names its script, where a voice names its country. @type {Record<string, string>} */
const VOICE_TAGS = { "zh-hans": "zh-cn" };
/** These voices speak Cantonese. */
const NOT_MANDARIN = /^zh-(.*-)?(hk|mo|yue)\b/;

/** Write a tag such as pt_BR, cmn-Hans-CN or zh_CN_#Hans in one way. @param {string} tag */
function plainTag(tag) {
  return tag
    .toLowerCase()
    .replace(/_/g, "-")
    .replace(/^cmn\b/, "zh")
    .replace(/-#.*|-han[st](?=-)/, "");
}

/**
 * A voice on the device comes before the right accent, since any other sends its text away.
 * @template {Voice} V
 * @param {V[]} voices
 * @param {string} language The page's.
 * @returns {V | undefined}
 */
export function chooseVoice(voices, language) {
  const wanted = VOICE_TAGS[plainTag(language)] ?? plainTag(language);
  const speaksIt = (/** @type {V} */ { lang }) =>
    plainTag(lang).split("-")[0] === wanted.split("-")[0] && !NOT_MANDARIN.test(plainTag(lang));
  const merit = (/** @type {V} */ voice) =>
    4 * Number(voice.localService) +
    2 * Number(plainTag(voice.lang) === wanted) +
    Number(voice.default);
  return voices.filter(speaksIt).sort((a, b) => merit(b) - merit(a))[0];
}

/** Spell out the signs, which voices skip or misread. @param {string} text */
export function speakable(text) {
  /** @type {Record<string, string>} */
  const signs = {
    // Translators: This and the next four are the signs + − × ÷ =, as a voice says them in a sum.
    "+": _("plus"),
    "−": _("minus"),
    "×": _("multiplied by"),
    "÷": _("divided by"),
    "=": _("equals"),
  };
  return text
    .replace(/(\d+)–(\d+)/g, (_range, low, high) => _("%(low)s to %(high)s", { low, high }))
    .replace(/[+−×÷=]/g, (sign) => ` ${signs[sign]} `)
    .replace(/\s+/g, " ")
    .trim();
}
