import { expect, test } from "vitest";
import { OtherClients } from "../../../src/players/sumo/traci/other-clients.js";

const [OURS, SCRIPT] = [50_001, 50_002].map((remotePort) => ({ localPort: 8813, remotePort, state: "01" }));

/** Gives these tables in turn, and the last from then on. */
const watching = (...tables) =>
  OtherClients.watch({ server: 8813, client: OURS.remotePort }, 1, async () =>
    tables.length > 1 ? tables.shift() : tables[0],
  );

test("a busy machine's table of connections, which skips and repeats rows, does not hide the script", async () => {
  const others = await watching([OURS], [SCRIPT], [OURS, SCRIPT, SCRIPT, OURS], [SCRIPT], [OURS], [OURS, SCRIPT]);
  expect(await others.count(true)).toBe(1);
});

test("a script that has left is not counted, and one on another machine cannot be watched", async () => {
  expect(await (await watching([OURS, SCRIPT], [OURS])).count(true)).toBe(0);
  expect(await watching([OURS])).toBeUndefined();
});
