/** Requests that a tap sends: each shows at once that it is on its way, and goes only once. */

/** The button whose press is being handled. @type {Element | null} */
let pressed = null;

/** @param {Event} event */
function notePress(event) {
  const { submitter, target } = /** @type {SubmitEvent} */ (event);
  pressed = submitter ?? (target instanceof Element ? target.closest("button") : null);
  setTimeout(() => {
    pressed = null;
  });
}

globalThis.addEventListener?.("click", notePress, { capture: true });
globalThis.addEventListener?.("submit", notePress, { capture: true });

/**
 * Mark the button that was just pressed, if one was, until its request is answered.
 * @template T
 * @param {Promise<T>} request
 */
export async function showSending(request) {
  const control = pressed;
  control?.setAttribute("aria-busy", "true");
  control?.classList.add("sending");
  try {
    return await request;
  } finally {
    control?.removeAttribute("aria-busy");
    control?.classList.remove("sending");
  }
}

/**
 * Wrap a function so that calling it again, with the same arguments and before it has finished,
 * does nothing.
 * @template {(...values: never[]) => unknown} Action
 * @param {Action} action
 */
export function onceAtATime(action) {
  const running = new Set();
  /** @param {Parameters<Action>} values */
  return async (...values) => {
    const key = JSON.stringify(values);
    if (running.has(key)) return;
    running.add(key);
    try {
      await action(...values);
    } finally {
      running.delete(key);
    }
  };
}
