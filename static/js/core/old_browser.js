// Replaces the game with a message in a browser that cannot run it. Such a browser must be able to
// read this file, so it is no module, and keeps to the JavaScript of 2009.

function sayTooOld() {
  var main = document.querySelector("main");
  var message = document.getElementById("too-old");
  if (!main || !message) return;
  main.textContent = "";
  main.appendChild(message).removeAttribute("hidden");
}

// Of all that the game cannot do without, browsers gained one of these two last.
if (!(window.HTMLDialogElement && Array.prototype.at)) sayTooOld();
