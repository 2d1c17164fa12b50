/** Every form that loads a page: it is sent once, and shows that it is on its way. */

/** Some browsers never say that a load was stopped, or became a download. */
const LONGEST_WAIT_MS = 10_000;

/** @type {Element | null} */
let pressed = null;
let timer = 0;
let pageId = randomId();

function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Sending again is safe from here on: the server gives a repeat the first answer. */
function release() {
  clearTimeout(timer);
  pressed?.removeAttribute("aria-busy");
  pressed?.classList.remove("sending");
  pressed = null;
}

// On the window, so that it runs after the handler of any form that a script deals with.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method === "dialog") return;
  if (pressed) return event.preventDefault();
  // Not `disabled`, which would drop the button's name from the form, and the keyboard's focus.
  pressed = event.submitter ?? form.querySelector("button, [type=submit]") ?? form;
  pressed.setAttribute("aria-busy", "true");
  pressed.classList.add("sending");
  timer = setTimeout(release, LONGEST_WAIT_MS);
});

// The server tells a repeat from a new request by this.
addEventListener("formdata", (event) => {
  const { target, formData } = /** @type {FormDataEvent} */ (event);
  if (/** @type {HTMLFormElement} */ (target).method === "post") formData.set("page_id", pageId);
});

addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  release();
  pageId = randomId();
});

/** @type {{navigation?: EventTarget}} */ (window).navigation?.addEventListener(
  "navigateerror",
  release,
);
