#!/usr/bin/env node
// Stands in for esmini: replays the datagrams that the real program sent for the sample, about ten times as fast.
import { createSocket } from "node:dgram";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

const optionOf = (name) => (process.argv.includes(name) ? process.argv[process.argv.indexOf(name) + 1] : "");
if (!existsSync(optionOf("--osc")) || !process.argv.includes("--headless") || process.argv.includes("--fail")) {
  console.log("[error] Failed to load the scenario");
  process.exit(255);
}
const bytes = gunzipSync(readFileSync(new URL("../../fixtures/esmini/hill-bend.udp.gz", import.meta.url)));
const socket = createSocket("udp4");
for (let at = 0; at < bytes.length; at += 4 + bytes.readUInt32LE(at)) {
  const datagram = bytes.subarray(at + 4, at + 4 + bytes.readUInt32LE(at));
  await new Promise((sent) =>
    socket.send(datagram, Number(process.env.STAND_IN_PORT), optionOf("--osi_receiver_ip"), sent),
  );
  await sleep(Number(process.env.STAND_IN_PAUSE_MS ?? 8));
}
socket.close();
