// Replaces the game with a message in a browser that cannot run it. Such a browser must be able to
// read this file, so it is no module, and keeps to the JavaScript of 2009.

function sayTooOld() {
  var main = document.querySelector("main");
  var message = document.getElementById("too-old");
  if (!main || !message) return;
  main.textContent = "";
  main.appendChild(message).removeAttribute("hidden");
}

// No browser has both of these without the rest of what the pages use.
if (!(window.HTMLDialogElement && Array.prototype.at)) sayTooOld();
