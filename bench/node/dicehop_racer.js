/** A player of Dicehop, over its public protocol. The textbook server speaks a part of it. */

import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

/** @typedef {import("./types.js").Job} Job */

export class DicehopRacer {
  /** @type {any} */
  room = null;
  /** @type {any} */
  game = null;
  /** @type {import("./types.js").Racer["onRow"]} */
  onRow = () => {};
  #news = new EventEmitter();
  #job;
  #cookie;
  #player;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {((reply: any) => void)[]} */
  #waiting = [];

  /**
   * @param {Job} job
   * @param {number} index
   */
  constructor(job, index) {
    this.#job = job;
    [this.#player, this.#cookie] = job.cookies[index].split(" ");
  }

  async connect() {
    const headers = { Cookie: this.#cookie };
    this.#socket = new WebSocket(`ws://127.0.0.1:${this.#job.port}/ws/`, { headers });
    this.#socket.on("message", (data) => this.#hear(JSON.parse(data.toString())));
    await once(this.#socket, "open");
    return this;
  }

  drop() {
    this.#socket?.terminate();
  }

  /**
   * @param {string} op
   * @param {object} fields
   * @returns {Promise<any>}
   */
  async ask(op, fields = {}) {
    this.#socket?.send(JSON.stringify({ id: 1, op, ...fields }));
    const reply = await new Promise((resolve) => this.#waiting.push(resolve));
    if (!reply.ok) throw new Error(`${op} was refused: ${reply.error}`);
    return reply;
  }

  /** @param {(room: any) => boolean} condition */
  async until(condition) {
    while (!condition(this.room)) await once(this.#news, "room");
  }

  async fetchRaceGame() {
    const row = this.room.rows.find((/** @type {any} */ row) => row.player === this.#player);
    this.game = (await this.ask("game.get", { game: row.game })).game;
  }

  nextMove() {
    const { game, room } = this;
    const isOn = game?.status === "playing" && (!room || room.phase === "racing");
    return isOn ? { game: game.id, seq: game.seq + 1 } : null;
  }

  /** @param {object} move */
  async move(move = this.#choose()) {
    const { id, seq } = this.game;
    this.game = (await this.ask("move", { game: id, seq: seq + 1, move })).game;
  }

  /** One of the two highest moves, which tend to be the rarest: about as well as people play. */
  #choose() {
    const { dice, open } = this.game.state;
    if (!dice) return { do: "roll" };
    const legal = this.#job.crunches[dice.toSorted().join("")]
      .filter((numbers) => numbers.every((number) => open.includes(number)))
      .slice(-2);
    const numbers = legal[Math.floor(Math.random() * legal.length)];
    return numbers ? { do: "crunch", numbers } : { do: "pass" };
  }

  /** @param {any} message */
  #hear(message) {
    for (const row of message.rows ?? message.room?.rows ?? []) this.onRow(row.game, row.seq);
    const { room } = message;
    if (room && (room.code !== this.room?.code || room.version >= this.room.version)) {
      this.room = room;
      this.#news.emit("room");
    }
    if (!message.push) this.#waiting.shift()?.(message);
  }
}

/**
 * @param {Job} job
 * @param {number} number
 */
export function connectRoomful(job, number) {
  const racers = Array.from({ length: job.size }, (_, seat) => number * job.size + seat);
  return Promise.all(racers.map((index) => new DicehopRacer(job, index).connect()));
}

/** @param {DicehopRacer[]} racers */
export async function gather([host, ...guests]) {
  const { room } = await host.ask("room.create", { mode: "cruncher-hard", deal: "fresh" });
  await Promise.all(guests.map((guest) => guest.ask("room.join", { code: room.code })));
}

/** Resolve at "go", with every racer holding their game. @param {DicehopRacer[]} racers */
export async function start(racers) {
  const { room } = await racers[0].ask("room.start");
  const ready = async (/** @type {DicehopRacer} */ racer) => {
    await racer.until(({ race }) => race === room.race);
    await racer.fetchRaceGame();
    await racer.until(({ phase }) => phase === "racing");
  };
  await Promise.all(racers.map(ready));
}
