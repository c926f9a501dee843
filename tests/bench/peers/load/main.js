// The load generator: plays one server and prints one JSON line. compare.py runs it.
// Usage: node main.js ADAPTER PORT SERVER_PID ROOMS PLAYERS WARM_UP_SECONDS SECONDS
//
// An adapter exports `openTable({ port, index, players, onAction })`. It seats one room's
// players and returns a function that starts their play. It throws when anything is wrong.
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMicroseconds } from "./cpu.js";

const SETUP_SECONDS = 60;

function fail(error) {
  console.error(error.message);
  process.exit(1);
}
process.on("uncaughtException", fail);

const [adapter, ...numbers] = process.argv.slice(2);
const [port, pid, rooms, players, warmUp, seconds] = numbers.map(Number);
const { openTable } = await import(`./adapters/${adapter}.js`);

const actions = new Array(rooms).fill(0);
const starters = [];
const setup = setTimeout(fail, SETUP_SECONDS * 1000, new Error("seating the players timed out"));
for (let index = 0; index < rooms; index++) {
  starters.push(await openTable({ port, index, players, onAction: () => actions[index]++ }));
}
clearTimeout(setup);

for (const start of starters) start();
await sleep(warmUp * 1000);

actions.fill(0);
const before = { cpu: cpuMicroseconds(pid), time: performance.now() };
await sleep(seconds * 1000);
const cpu = cpuMicroseconds(pid) - before.cpu;
const elapsed = (performance.now() - before.time) / 1000;

const stalled = actions.filter((count) => count === 0).length;
if (stalled > 0) throw new Error(`${stalled} of ${rooms} rooms made no action in the window`);
if (cpu <= 0) throw new Error("the server's processes used no CPU: is another one serving?");

const total = actions.reduce((sum, count) => sum + count);
console.log(JSON.stringify({ cpu_us: cpu / total, per_second: total / elapsed }));
process.exit(0);
