import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SumoPlayer } from "../../src/players/index.js";
import { drawnVehicles, usePages, waitFor } from "../support/browser.js";
import { roadstage as command, runOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const write = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};

test("test-drive prints its five figures, and refuses a row without physics", async () => {
  const [driven, refused] = await Promise.all([
    command(["test-drive", "VW_ID3", "--json"]),
    command(["test-drive", "Tram"]),
  ]);
  const result = JSON.parse(driven.stdout);
  expect(Object.keys(result)).toEqual(["zeroTo100s", "topSpeedKmh", "braking100to0m", "turningCircleM", "lateralG"]);
  expect(result.topSpeedKmh).toBeCloseTo(160, -1);
  expect(refused.stderr).toContain("Tram: its physics column names no build");
});

test.skipIf(lacks("chromium"))(
  "key presses drive a car round a corner, unless they are typed into a field",
  async () => {
    const waypoints = {
      splines: [
        {
          id: "road",
          points: [
            [-40, 0],
            [40, 0],
          ],
        },
      ],
    };
    const viewer = await startViewer([
      write("road.json", JSON.stringify({ roadstageScenario: 1, waypoints, vehicles: 0 })),
    ]);
    const page = await openPage(viewer.url, { width: 480, height: 360 });
    await waitFor(page, () => roadstage.state.value.live && !roadstage.loadingRoad.value);
    await page.keyboard.press("Shift+D");
    await waitFor(page, () => roadstage.camera.value === "chase");
    const before = (await drawnVehicles(page)).you;
    await page.keyboard.down("w");
    await waitFor(page, () => roadstage.scene.speed[0] > 4);
    await page.keyboard.up("w");
    await page.keyboard.down("a");
    await waitFor(page, () => Math.cos(roadstage.scene.heading[0]) < 0);
    const after = (await drawnVehicles(page)).you;
    expect(before.heading).toBeCloseTo(0);
    expect(after.y).toBeGreaterThan(before.y + 3);
    await page.keyboard.up("a");
    await page.keyboard.down("Space");
    await waitFor(page, () => Math.abs(roadstage.scene.speed[0]) < 0.1);
    expect(await page.evaluate(() => roadstage.playback.isRunning.value)).toBe(true);
    await page.getByRole("img", { name: "Speed: 0" }).waitFor();
    await page.keyboard.press("h");
    const field = page.getByLabel("Name of the view");
    await field.pressSequentially("a wide scene");
    expect(await field.inputValue()).toBe("a wide scene");
    await page.locator("#scene").focus();
    await page.keyboard.press("Shift+D");
    await waitFor(page, () => roadstage.scene.count === 0 && roadstage.camera.value === "overview");

    await page.keyboard.press("Shift+D");
    await waitFor(page, () => roadstage.camera.value === "chase" && roadstage.scene.count === 1);
    await page.getByRole("button", { name: "Setup" }).click();
    await page.getByRole("button", { name: "manual" }).click();
    await page.getByTitle("Get out (Escape)").waitFor();
    // The clutch and a right turn.
    await page.keyboard.down("Shift");
    await page.keyboard.down("D");
    await waitFor(page, () => roadstage.scene.steering[0] < -0.1);
    await page.keyboard.press("Escape");
    await waitFor(page, () => roadstage.scene.count === 0);
  },
);

test.skipIf(lacks("sumo"))("SUMO's follower stops behind the driven car, which is not echoed", async () => {
  const nodes = write("n.nod.xml", '<nodes><node id="a" x="0" y="0"/><node id="b" x="400" y="0"/></nodes>');
  const edges = write("n.edg.xml", '<edges><edge id="road" from="a" to="b"/></edges>');
  await runOrFail("netconvert", ["-n", nodes, "-e", edges, "-o", join(folder, "n.net.xml")]);
  write("n.rou.xml", '<routes><vehicle id="follower" depart="2"><route edges="road"/></vehicle></routes>');
  const config = write(
    "n.sumocfg",
    '<configuration><net-file value="n.net.xml"/><route-files value="n.rou.xml"/></configuration>',
  );
  const player = new SumoPlayer({ config, controller: "sumo", end: 45, sumoArguments: [], notify: () => {} });
  const names = new Set();
  let follower;
  for await (const frame of player.frames()) {
    player.drivenVehicle.update({ command: "drive", name: "you", position: { x: 200, y: -1.6 }, heading: 0, speed: 0 });
    for (const name of frame.names) names.add(name);
    follower = { front: frame.x[0], speed: frame.speed[0] };
  }
  expect([...names]).toEqual(["follower"]);
  expect(follower.speed).toBeLessThan(0.01);
  // Half of the default type's 5 m, and its minGap of 2.5 m.
  expect(follower.front).toBeCloseTo(200 - 2.5 - 2.5, 0);
});
