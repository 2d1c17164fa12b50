/** Never run. `tsc` fails if it accepts any line that is marked as an error here. */

import { get, post } from "../../../static/js/core/http.js";

/** @import { Connection } from "../../../static/js/realtime/connection.js" */
/** @import { Push } from "../../../static/js/realtime/protocol.js" */
/** @import { PageStore } from "../../../static/js/rooms/page/effects.js" */

/**
 * @param {Connection} connection
 * @param {PageStore} store
 */
export async function wrongRequests(connection, store) {
  // @ts-expect-error: no such op.
  await connection.ask("room.begin", {});
  // @ts-expect-error: no such field.
  await connection.insist("room.join", { code: "BCDFGH", watching: true });
  // @ts-expect-error: this op has no fields.
  await store.act("room.start", { minutes: 2 });
  // @ts-expect-error: a field is missing.
  await store.ask("room.rename", { player: "id" });
  // @ts-expect-error: a field has the wrong type.
  await store.act("room.extend", { minutes: "2" });
  // @ts-expect-error: no such route.
  await get("/api/tomorrow");
  // @ts-expect-error: no such field.
  await post("/api/rooms/BCDFGH/pupils", { names: "" });
}

/**
 * @param {PageStore} store
 * @param {Push} push
 */
export async function wrongReadings(store, push) {
  const reply = await store.ask("game.get", { game: "id" });
  const stats = await get("/api/games/id/summary");
  return [
    // @ts-expect-error: it may be a refusal.
    reply.game,
    // @ts-expect-error: this op's reply has no room.
    reply.ok && reply.room,
    // @ts-expect-error: only a game's own folder knows its state.
    reply.ok && reply.game.state.dice,
    // @ts-expect-error: no such field.
    stats.ok && stats.streaks,
    // @ts-expect-error: no such push.
    push.push === "row",
    // @ts-expect-error: this push has no room.
    push.push === "rows" && push.room,
  ];
}
