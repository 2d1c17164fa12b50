/** A Colyseus room on default settings, which relays the same rows as Dicehop and stores nothing. */

import { defineRoom, defineServer, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Row = schema(
  {
    player: t.string(),
    game: t.string(),
    seq: t.number(),
    status: t.string(),
    done: t.number(),
    of: t.number(),
    count: t.number(),
    least: t.number(),
    advanced_at: t.float64(),
  },
  "Row",
);
const State = schema({ rows: t.map(Row) }, "State");

class Race extends Room {
  state = new State();

  onCreate() {
    this.onMessage("move", (client, { id, seq }) => {
      const row = /** @type {InstanceType<typeof Row>} */ (this.state.rows.get(client.sessionId));
      Object.assign(row, { seq, done: seq - 1, count: seq, least: seq, advanced_at: Date.now() });
      client.send("reply", { id, ok: true, seq });
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin({ sessionId: id }) {
    const row = { player: id, game: id, seq: 0, status: "playing", done: 0, of: 24, count: 0 };
    this.state.rows.set(id, new Row({ ...row, least: 1, advanced_at: 0 }));
  }

  /** @param {import("@colyseus/core").Client} client */
  onLeave({ sessionId }) {
    this.state.rows.delete(sessionId);
  }
}

const server = defineServer({
  transport: new WebSocketTransport(),
  rooms: { race: defineRoom(Race) },
});
await server.listen(Number(process.argv[2]), "127.0.0.1");
