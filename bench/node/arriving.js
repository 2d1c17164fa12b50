/** Pupils with cold caches, who each make the requests that a real browser was seen to make. */

import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { percentiles } from "./tally.js";

/**
 * @typedef {{method: string, path: string, headers: Record<string, string>, body: string | null}} Sent
 *
 * What bench/waiting/arrivals.py asks for.
 * @typedef {object} Job
 * @property {number} port
 * @property {Sent[][]} before_joining
 * @property {Sent[][]} after_joining
 * @property {string} recorded The code of the room in those requests.
 * @property {string[]} codes
 * @property {number} size Pupils in each room.
 * @property {number} seconds They arrive evenly over this long.
 */

const CONNECTIONS_OF_A_BROWSER = 6;

const job = /** @type {Job} */ (await json(process.stdin));

class Pupil {
  #agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS_OF_A_BROWSER });
  /** @type {Map<string, string>} */
  #cookies = new Map();
  #code;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  async enter() {
    await this.#fetchAll(job.before_joining);
    await this.#join();
    await this.#fetchAll(job.after_joining);
  }

  get #cookie() {
    return [...this.#cookies].map((pair) => pair.join("=")).join("; ");
  }

  /** @param {Sent[][]} waves */
  async #fetchAll(waves) {
    for (const wave of waves) await Promise.all(wave.map((sent) => this.#fetch(sent)));
  }

  /** @param {Sent} sent */
  async #fetch({ method, path, headers: recorded, body }) {
    /** @type {Record<string, string>} */
    const headers = { ...recorded, cookie: this.#cookie };
    if (headers["x-csrftoken"]) headers["x-csrftoken"] = this.#cookies.get("csrftoken") ?? "";
    if (body) headers["content-length"] = String(Buffer.byteLength(body));
    const place = { host: "127.0.0.1", port: job.port, agent: this.#agent };
    const own = path.replace(job.recorded, this.#code);
    const asking = request({ ...place, method, path: own, headers }).end(body ?? undefined);
    const [answer] = await once(asking, "response").catch((error) => {
      // A browser asks again when the server has just closed an idle connection.
      if (!asking.reusedSocket) throw error;
      return [null];
    });
    if (!answer) return void (await this.#fetch({ method, path, headers: recorded, body }));
    if (answer.statusCode >= 400) throw new Error(`${own} was answered ${answer.statusCode}.`);
    for (const cookie of answer.headers["set-cookie"] ?? []) {
      const [name, value] = cookie.split(/[=;]/);
      this.#cookies.set(name, value);
    }
    await once(answer.resume(), "end");
  }

  async #join() {
    const headers = { Cookie: this.#cookie };
    const socket = new WebSocket(`ws://127.0.0.1:${job.port}/ws/`, { headers });
    await once(socket, "open");
    socket.send(JSON.stringify({ id: 1, op: "ping" }));
    socket.send(JSON.stringify({ id: 2, op: "room.join", code: this.#code }));
    await new Promise((resolve, reject) => {
      socket.on("message", function hear(data) {
        const reply = JSON.parse(data.toString());
        if (reply.id !== 2) return;
        socket.off("message", hear);
        (reply.ok ? resolve : reject)(reply);
      });
    });
  }
}

/** @param {number} index */
async function waitOf(index) {
  const due = (1000 * job.seconds * index) / pupils;
  await sleep(due);
  await new Pupil(job.codes[index % job.codes.length]).enter();
  return performance.now() - began - due;
}

const pupils = job.codes.length * job.size;
const began = performance.now();
const waits = await Promise.all(Array.from({ length: pupils }, (_, index) => waitOf(index)));
process.stdout.write(JSON.stringify(percentiles("wait", waits, pupils)), () => process.exit(0));
