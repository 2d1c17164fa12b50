/** A player of the Colyseus room, through Colyseus's own client. */

// Without Node's built-in WebSocket the client uses `ws`, as the other racers do.
Reflect.deleteProperty(globalThis, "WebSocket");
const { Callbacks, Client } = await import("@colyseus/sdk");

class ColyseusRacer {
  /** @type {import("./types.js").Racer["onRow"]} */
  onRow = () => {};
  #room;
  #seq = 0;
  #answer = () => {};

  /** @param {import("@colyseus/sdk").Room} room */
  constructor(room) {
    this.#room = room;
    room.onMessage("reply", () => this.#answer());
    const callbacks = /** @type {any} */ (Callbacks.get(room));
    callbacks.onAdd("rows", (/** @type {object} */ row, /** @type {string} */ game) =>
      callbacks.listen(row, "seq", (/** @type {number} */ seq) => this.onRow(game, seq)),
    );
  }

  nextMove() {
    return { game: this.#room.sessionId, seq: this.#seq + 1 };
  }

  move() {
    const { game, seq } = this.nextMove();
    this.#seq = seq;
    this.#room.send("move", { id: 1, game, seq, move: { do: "crunch", numbers: [seq % 24] } });
    return new Promise((resolve) => {
      this.#answer = () => resolve(null);
    });
  }
}

/** @param {import("./types.js").Job} job */
export async function openColyseusRoom({ port, size }) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const first = await client.create("race");
  const racers = [new ColyseusRacer(first)];
  while (racers.length < size) racers.push(new ColyseusRacer(await client.joinById(first.roomId)));
  return racers;
}
