import { byId, fill } from "../core/dom.js";

/** Show the code and its QR code, which the host may change. @param {import("./store.js").Scene} scene */
export function drawInvite({ room }) {
  if (byId("room-code").textContent === room.code) return;
  fill(byId("room-code"), room.code);
  byId("qr").setAttribute("src", `/r/${room.code}/qr.svg`);
}
