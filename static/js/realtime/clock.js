/** An estimate of the server's clock. The device's own may be wrong, so it is not used. */

let offset = 0;

/** Milliseconds since the epoch. */
export function serverNow() {
  return performance.now() + offset;
}

/**
 * @param {number} now What the server answered.
 * @param {number} askedAt `performance.now()` when it was asked.
 */
export function setClock(now, askedAt) {
  // The server read its clock somewhere between the question and the answer. The offset moves
  // only as far as that demands, so a slow answer does not make the timer jump. It errs early,
  // so that no move is sent before "go".
  const [least, most] = [now - performance.now(), now - askedAt];
  if (offset < least || offset > most) offset = least;
}

/**
 * Call back when the page may have missed something: it was hidden, frozen or offline.
 * @param {() => void} callback
 */
export function onWake(callback) {
  document.addEventListener("visibilitychange", () => document.hidden || callback());
  addEventListener("online", callback);
  addEventListener("pageshow", (event) => event.persisted && callback());
  let lastTick = Date.now();
  setInterval(() => {
    if (!document.hidden && Math.abs(Date.now() - lastTick) > 4000) callback();
    lastTick = Date.now();
  }, 1000);
}
