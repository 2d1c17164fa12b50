/** Jobs that should cost in proportion to their size. Each `mark` begins a stage. */

import { setTimeout as sleep } from "node:timers/promises";
import { connectRoomful, gather, start } from "./dicehop_racer.js";
import { measure } from "./racing.js";
import { percentiles } from "./tally.js";

/**
 * @typedef {import("./types.js").Job} Job
 * @typedef {import("./dicehop_racer.js").DicehopRacer} Racer
 * @typedef {(name: string) => void} Mark
 */

/** For the pushes that a stage has caused to be sent. */
const SETTLE_MS = 1000;

/**
 * People come, and finish, over a stretch of time, and not in one instant that could be batched.
 * @param {Job} job
 * @param {Racer[]} racers
 * @param {(racer: Racer) => Promise<unknown>} act
 */
async function spreadOut(job, racers, act) {
  const turn = async (/** @type {Racer} */ racer, /** @type {number} */ index) => {
    await sleep((job.seconds * 1000 * index) / racers.length);
    await act(racer);
  };
  await Promise.all(racers.map(turn));
  await sleep(SETTLE_MS);
}

/**
 * @param {Job} job
 * @param {Mark} mark
 */
export async function oneRoom(job, mark) {
  const racers = await connectRoomful(job, 0);
  await gather(racers.slice(0, 1));
  mark("joining");
  await spreadOut(job, racers.slice(1), (racer) =>
    racer.ask("room.join", { code: racers[0].room.code }),
  );
  mark("starting");
  await start(racers);
  await sleep(SETTLE_MS);
  mark("warming up");
  const report = await measure(job, racers, mark);
  mark("finishing");
  await spreadOut(job, racers, (racer) => racer.move({ do: "quit" }));
  await Promise.all(racers.map((racer) => racer.until(({ phase }) => phase === "finished")));
  mark("done");
  return report;
}

/** @param {Job} job */
async function lobbies(job) {
  const rooms = [];
  for (let number = 0; number < job.rooms; number++) {
    rooms.push(await connectRoomful(job, number));
    await gather(rooms[number]);
  }
  return rooms;
}

/**
 * @param {Job} job
 * @param {Mark} mark
 */
export async function idle(job, mark) {
  const [[probe]] = await lobbies(job);
  await sleep(job.warm_up * 1000);
  mark("window");
  const pings = [];
  for (const end = performance.now() + job.seconds * 1000; performance.now() < end; ) {
    const sent = performance.now();
    await probe.ask("ping");
    pings.push(performance.now() - sent);
    await sleep(20);
  }
  mark("end");
  return percentiles("ping", pings, pings.length);
}

/**
 * Everyone drops in mid-race, and comes back in the same instant to their room, game and next move.
 * @param {Job} job
 * @param {Mark} mark
 */
export async function reconnect(job, mark) {
  const rooms = await lobbies(job);
  await Promise.all(rooms.map(start));
  const racers = rooms.flat();
  await Promise.all(racers.map((racer) => racer.move()));
  mark("window");
  for (const racer of racers) racer.drop();
  const began = performance.now();
  const comeBack = async (/** @type {Racer} */ racer) => {
    await racer.connect();
    await racer.ask("room.join", { code: racer.room.code });
    await racer.fetchRaceGame();
    await racer.move();
    return performance.now() - began;
  };
  const times = await Promise.all(racers.map(comeBack));
  mark("end");
  return { ...percentiles("back", times, times.length), back_last: Math.max(...times) };
}

/**
 * Rooms are made, race once at five moves a second, and are closed or just abandoned.
 * @param {Job} job
 * @param {Mark} mark
 */
export async function churn(job, mark) {
  const end = performance.now() + job.seconds * 1000;
  const count = { rooms: 0, moves: 0 };
  const play = async (/** @type {Racer} */ racer) => {
    for (; racer.nextMove(); count.moves++) await Promise.all([racer.move(), sleep(200)]);
  };
  const keepChurning = async (/** @type {number} */ number) => {
    await sleep(Math.random() * job.warm_up * 1000);
    while (performance.now() < end) {
      const racers = await connectRoomful(job, number);
      await gather(racers);
      await start(racers);
      await Promise.all(racers.map(play));
      await racers[0].until(({ phase }) => phase === "finished");
      // Nobody may keep a seat in more than 100 rooms.
      if (count.rooms++ % 3) await racers[0].ask("room.close");
      for (const racer of racers) racer.drop();
    }
  };
  let samples = 0;
  const sampler = setInterval(() => mark(`sample ${samples++}`), (job.seconds * 1000) / 20);
  await Promise.all(Array.from({ length: job.rooms }, (_, number) => keepChurning(number)));
  clearInterval(sampler);
  return count;
}
