/** The button on a page of cards. */

document.getElementById("print")?.addEventListener("click", () => print());
