// Replaces the game with a message in a browser that cannot run it. Such a browser must be able to
// read this file, so it is no module, and keeps to the JavaScript of 2009.

function sayTooOld() {
  var main = document.querySelector("main");
  var message = document.getElementById("too-old");
  if (!main || !message) return;
  main.textContent = "";
  main.appendChild(message).removeAttribute("hidden");
}

// Tells a version by what came with it: the first in Safari 15.4 and Chrome 100, and the second
// in Firefox 115. These are the versions of `browserFloor` in package.json.
function isSupported() {
  if (!("AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype)) return false;
  return !("mozInnerScreenX" in window) || "toSorted" in Array.prototype;
}

if (!isSupported()) sayTooOld();
