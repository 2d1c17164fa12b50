/** The few things that go by HTTP. A failure resolves to a refusal, as on the socket. */

import { _ } from "./text.js";

/** @typedef {import("../realtime/protocol.js").Reply} Reply */

const TIMEOUT_MS = 10_000;

/** @returns {Reply} */
export function offline() {
  return { ok: false, error: "offline", message: _("We can't reach the server. Try again.") };
}

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

/** @param {string} url */
export function get(url) {
  return send(url, {});
}

/**
 * @param {string} url
 * @param {object} body
 */
export function post(url, body) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  return send(url, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @returns {Promise<Reply>}
 */
async function send(url, options) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return offline();
  } finally {
    clearTimeout(timer);
  }
}
