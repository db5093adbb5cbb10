// Drives a bus round a circle. Start the viewer, then: node player.mjs [PORT]
import { setTimeout as sleep } from "node:timers/promises";
import { connectPlayer } from "roadstage";

const player = await connectPlayer({ controller: "node", mqtt: `mqtt://127.0.0.1:${process.argv[2] ?? 1883}` });
for (let step = 0; step < 60; step++) {
  const [time, turn] = [step / 10, step / 40];
  const position = [30 * Math.cos(turn), 30 * Math.sin(turn)];
  await player.publish({ time, vehicles: [{ name: "line 7", class: "bus", position, heading: turn + Math.PI / 2 }] });
  await sleep(100);
}
await player.close();
