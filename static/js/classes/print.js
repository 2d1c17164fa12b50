/** The button on a page that is for printing. */

document.getElementById("print")?.addEventListener("click", () => print());
