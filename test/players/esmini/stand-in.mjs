#!/usr/bin/env node
// Stands in for esmini: writes what the real program recorded of the scenario to where `--record` says,
// or sends the datagrams that it sent for the sample.
// Its own options: --fail; --log TEXT prints the real log and one more warning; --endless goes on with later times for ever, and --still with nothing to write.
import { createSocket } from "node:dgram";
import { existsSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

const has = (name) => process.argv.includes(name);
const optionOf = (name) => (has(name) ? process.argv[process.argv.indexOf(name) + 1] : "");
const report = (fields) =>
  process.env.STAND_IN_REPORT &&
  writeFileSync(
    process.env.STAND_IN_REPORT,
    JSON.stringify({ pid: process.pid, words: process.argv.slice(2), ...fields }),
  );
report({});
const scenario = optionOf("--osc");
if (!existsSync(scenario) || !has("--headless") || has("--fail")) {
  console.log("[] [info] Loading\n[] [error] Failed to load the scenario\n      --log_level: info, warn, error");
  process.exit(255);
}
if (has("--osi_receiver_ip")) {
  const bytes = gunzipSync(readFileSync(new URL("../../fixtures/esmini/hill-bend.udp.gz", import.meta.url)));
  const socket = createSocket("udp4");
  for (let at = 0; at < bytes.length; at += 4 + bytes.readUInt32LE(at)) {
    const datagram = bytes.subarray(at + 4, at + 4 + bytes.readUInt32LE(at));
    socket.send(datagram, Number(process.env.STAND_IN_PORT), optionOf("--osi_receiver_ip"));
    await sleep(8);
  }
  process.exit();
}
// What the real program logged of the scenario.
const log = join(dirname(scenario), "esmini.txt");
if (has("--log")) writeSync(1, `${readFileSync(log)}[7.000] [warn] ${optionOf("--log")}\n`);
if (has("--log")) await sleep(200);
const suffix = has("--param_dist") ? `_${Number(optionOf("--param_permutation")) + 1}_of_2` : "";
const places = [suffix ? join(dirname(scenario), `run${suffix}.dat`) : scenario.replace(/xosc$/, "dat")];
const recording = readFileSync(
  places.find(existsSync) ?? new URL("../../../scenarios/esmini-hill-bend/hill-bend.dat", import.meta.url),
);
const out = openSync(optionOf("--record").replace(/\.dat$/, `${suffix}.dat`), "w");
const write = (bytes) => {
  for (let at = 0; at < bytes.length; ) at += writeSync(out, bytes, at);
};

const [TIME, END, END_BYTES] = [5, 22, 16];
const packet = (id, seconds) => {
  const bytes = Buffer.from([id, 0, 0, 0, 8, 0, 0, 0, ...Array(8).fill(0)]);
  bytes.writeDoubleLE(seconds, 8);
  return bytes;
};
let time = recording.readDoubleLE(recording.length - 8);
let goesOn = has("--endless") || has("--still");
process.on("SIGINT", () => {
  goesOn = false;
});
write(recording.subarray(0, -END_BYTES));
while (goesOn) {
  // A standstill is quickly simulated.
  if (has("--still")) time += await sleep(20, 1000);
  else write(await nextTurn(Buffer.concat(Array.from({ length: 100 }, () => packet(TIME, ++time)))));
}
write(packet(END, time));
report({ finished: true });
