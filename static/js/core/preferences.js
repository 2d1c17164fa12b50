/** Small preferences kept on this device. Where storage is forbidden, they are just forgotten. */

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) === "yes";
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @param {boolean} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value ? "yes" : "no");
  } catch {}
}
