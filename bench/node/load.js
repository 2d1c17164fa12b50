/** The load generator. It reads a job from a file, and prints its marks and its report as JSON. */

import { readFileSync } from "node:fs";
import { churn, idle, oneRoom, reconnect } from "./growth.js";
import { racing } from "./racing.js";

/** @type {import("./types.js").Job} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const scenario = { racing, oneRoom, idle, reconnect, churn }[job.scenario];
if (!scenario) throw new Error(`There is no scenario called ${job.scenario}.`);

const report = await scenario(job, (mark) => console.log(JSON.stringify({ mark })));
process.stdout.write(`${JSON.stringify({ report })}\n`, () => process.exit(0));
