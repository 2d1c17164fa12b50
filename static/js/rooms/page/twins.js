/** Notices when this browser has the same room open in another window. */

/**
 * @param {string} code
 * @param {() => void} onTwin Called in the window that opened second.
 */
export function watchForTwins(code, onTwin) {
  if (!("BroadcastChannel" in window)) return;
  const channel = new BroadcastChannel(`room ${code}`);
  channel.onmessage = ({ data }) => (data === "anyone?" ? channel.postMessage("me") : onTwin());
  channel.postMessage("anyone?");
}
