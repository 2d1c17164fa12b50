/** Rooms in which every player moves once a second, whatever the server does. */

import { setTimeout as sleep } from "node:timers/promises";
import { openColyseusRoom } from "./colyseus_racer.js";
import { connectRoomful, gather, start } from "./dicehop_racer.js";
import { Tally } from "./tally.js";

/**
 * @typedef {import("./types.js").Job} Job
 * @typedef {import("./types.js").Racer} Racer
 * @typedef {import("./dicehop_racer.js").DicehopRacer} DicehopRacer
 */

const TICK_MS = 1000;
/** An answer later than this after the window is no answer. */
const GRACE_MS = 2000;

/**
 * @param {Job} job
 * @param {(name: string) => void} mark
 */
export async function racing(job, mark) {
  /** @type {Racer[][]} */
  const rooms = [];
  for (let number = 0; number < job.rooms; number++) rooms.push(await open(job, number));
  if (job.server === "dicehop") {
    const own = /** @type {DicehopRacer[][]} */ (rooms);
    // Whole races start at different times, so that the window holds every stage of one.
    if (job.whole_races) for (const room of own) void keepRacing(room, job.warm_up);
    else await Promise.all(own.map(start));
  }
  return measure(job, rooms.flat(), mark);
}

/**
 * @param {Job} job
 * @param {Racer[]} racers
 * @param {(name: string) => void} mark
 */
export async function measure(job, racers, mark) {
  const tally = new Tally();
  const begin = performance.now();
  const from = begin + job.warm_up * 1000;
  const to = from + job.seconds * 1000;
  for (const racer of racers) {
    tally.watch(racer);
    void play(racer, tally, { first: begin + Math.random() * TICK_MS, from, to }, job.size - 1);
  }
  await sleep(from - performance.now());
  mark("window");
  await sleep(to - performance.now());
  mark("end");
  while (!tally.isComplete && performance.now() < to + GRACE_MS) await sleep(20);
  return tally.report();
}

/**
 * A move needs the dice in the last one's reply. One that a slow reply holds up is sent as soon as
 * it can be, and is timed from when it was due.
 * @param {Racer} racer
 * @param {Tally} tally
 * @param {{first: number, from: number, to: number}} schedule
 * @param {number} rivals
 */
async function play(racer, tally, { first, from, to }, rivals) {
  const owe = (/** @type {number} */ moves) => {
    tally.due += moves;
    tally.expectedSightings += moves * rivals;
  };
  const ticks = Array.from(
    { length: Math.ceil((to - first) / TICK_MS) },
    (_, n) => first + n * TICK_MS,
  );
  owe(ticks.filter((due) => due >= from).length);
  for (const due of ticks) {
    const counts = due >= from;
    let at = due;
    if (performance.now() < due) {
      await sleep(due - performance.now());
      at = performance.now();
      if (counts) tally.lateness.push(at - due);
    }
    const move = racer.nextMove();
    if (move) {
      tally.noteSent(racer, move, { at, counts });
      await racer.move();
      if (counts) tally.replies.push(performance.now() - at);
    } else if (counts) owe(-1);
  }
}

/**
 * @param {Job} job
 * @param {number} number
 * @returns {Promise<Racer[]>}
 */
async function open(job, number) {
  if (job.server === "colyseus") return openColyseusRoom(job);
  const racers = await connectRoomful(job, number);
  if (job.server === "dicehop") await gather(racers);
  else for (const racer of racers) racer.game = (await racer.ask("sit", { room: number })).game;
  return racers;
}

/**
 * @param {DicehopRacer[]} racers
 * @param {number} withinSeconds
 */
async function keepRacing(racers, withinSeconds) {
  await sleep(Math.random() * withinSeconds * 1000);
  for (;;) {
    await start(racers);
    await racers[0].until(({ phase }) => phase === "finished");
  }
}
