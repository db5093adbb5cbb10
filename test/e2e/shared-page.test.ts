import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { LIMITS } from "../../src/frame/index.js";
import { drawnVehicles, seek, usePages, waitFor } from "../support/browser.js";
import { fixturePath, ROADS, startHost } from "../support/host.js";
import { dump, roadstageOrFail, roadstage as runRoadstage, startViewer } from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const at = (name) => join(folder, name);
const openPage = usePages();
const ODD = "</script><script>window.broken=1</script>";
const SECRET = "/home/someone/private plans";

/** Three cars at 10 m/s for 12 s, in steps of 0.25 s. The signal turns red at 5.25 s. */
function writeRun(name, speed = 10) {
  const frames = Array.from({ length: 49 }, (_, step) => {
    const time = step / 4;
    const car = (id, ahead, y) => ({
      name: id,
      position: [ahead + speed * time, y],
      heading: 0,
      speed,
      attributes: { fuel: 50 - step },
    });
    const events = {
      8: [{ kind: "warning", text: `cannot read '${SECRET}/a.xml' from mqtt://me:hunter2@host` }],
      25: [{ kind: "note", text: ODD, byUser: true }],
    };
    const signals = { 0: { B: "GGG" }, 21: { B: "rrr" } };
    return JSON.stringify({
      time,
      complete: true,
      vehicles: [car("a", 0, -1.6), car("b", 30, -4.8), car(ODD, 55, -1.6)],
      events: events[step],
      signals: signals[step],
    });
  });
  writeFileSync(at(name), frames.join("\n"));
  return at(name);
}

const RUN = writeRun("run.jsonl");
const NET = at("n.net.xml");
writeFileSync(
  NET,
  readFileSync(ROADS.lane, "utf8").replace(
    /(<net [^>]*>)/,
    `<!-- netconvert -o ${SECRET}/n.net.xml -->$1<param key="source" value="${SECRET}/n.osm"/>`,
  ),
);

async function share(name, ...words) {
  await roadstageOrFail(["share", ...words, "--out", at(name)]);
  return pathToFileURL(at(name)).href;
}

/** With the network off. Any request but for the page itself fails the test. */
async function openOffline(url, more) {
  const requests = [];
  const page = await openPage(url, undefined, { offline: true, onRequest: (one) => requests.push(one), ...more });
  onTestFinished(() => expect(requests.filter((one) => !/^(data|blob):/.test(one))).toEqual([url.split("#")[0]]));
  return page;
}

async function expectPoses(page, time, ...files) {
  await seek(page, time);
  const [drawn, expected] = [await drawnVehicles(page), await dump(...files, "--at", time)];
  expect(Object.keys(drawn).sort()).toEqual(expected.map(({ name }) => name).sort());
  for (const { name, position, asset } of expected) {
    const { x, y, z } = drawn[name];
    expect(Math.hypot(x - position.x, y - position.y, z - position.z), name).toBeLessThan(0.01);
    expect(drawn[name].asset).toBe(asset);
  }
}

describe.skipIf(lacks("chromium"))("a shared page", () => {
  it("gives the host's poses from disk, and follows and keeps its address", async () => {
    const url = await share("hill.html", "esmini-hill-bend", "--at", 9, "--follow", "Ego", "--theme", "paper");
    const page = await openOffline(url);
    await waitFor(page, () => roadstage.scene.time === 9 && roadstage.following.value?.endsWith("Ego"));
    await waitFor(page, () => roadstage.camera.value === "chase");
    expect(await page.evaluate(() => roadstage.display.options.value.theme)).toBe("paper");
    for (const time of [3.33, 12.02]) await expectPoses(page, time, "esmini-hill-bend");
    await expect.poll(() => page.url(), { timeout: 60_000 }).toMatch(/#t=12.02&camera=chase&view=.*&follow=.*Ego$/);
    await page.evaluate(() => {
      location.hash = "#t=5&camera=top&view=50,0,0,80,0,0&select=Ego";
    });
    await waitFor(
      page,
      () => roadstage.scene.time === 5 && roadstage.selected.value?.endsWith("Ego") && !roadstage.following.value,
    );
    expect(await page.evaluate(() => roadstage.stage.getView())).toMatchObject({
      mode: "top",
      target: [50, 0, 0],
      distance: 80,
    });
    expect(await page.getByRole("button", { name: /^(Table|Open files|Share)$/ }).count()).toBe(0);
  });

  it("keeps names as text, holds nothing of this machine, and answers questions by touch", async () => {
    const url = await share("odd.html", RUN, "--net", NET, `--title=${ODD}`);
    const html = readFileSync(at("odd.html"), "utf8");
    const inside = html + gunzipSync(Buffer.from(/id="run">([^<]*)/.exec(html)[1], "base64")).toString("latin1");
    for (const secret of ["someone", "private plans", "hunter2", folder, ROOT.slice(0, -1)])
      expect(inside).not.toContain(secret);
    expect(inside).toContain("cannot read 'a.xml'");

    const page = await openOffline(`${url}#t=7`, { hasTouch: true, viewport: { width: 390, height: 760 } });
    await waitFor(page, () => roadstage.scene.time === 7 && roadstage.stage.mesh);
    expect(await page.evaluate(() => [window.broken, roadstage.scene.signals.B])).toEqual([undefined, "rrr"]);
    const { x, y, z } = (await drawnVehicles(page))[ODD];
    await page.evaluate(
      (target) => roadstage.stage.setView({ mode: "overview", target, distance: 40, azimuth: 1, elevation: 1 }),
      [x, y, z],
    );
    await page.evaluate(() => roadstage.stage.repaint());
    await page.touchscreen.tap(195, 380);
    await page.getByRole("heading", { name: ODD }).waitFor();
    await page.getByRole("button", { name: "Events", exact: true }).tap();
    await page.locator(".drawer").getByText(ODD).first().waitFor();
  });

  it("holds a stretch, an area and a coarser step, with signals and notes at their own times", async () => {
    const page = await openOffline(
      await share("cut.html", RUN, "--net", NET, "--from", 3, "--to", 9, "--step", 2, "--area", "0,-3,110,0"),
    );
    await waitFor(page, () => !roadstage.state.value.busy);
    expect(await page.evaluate(() => roadstage.state.value.range)).toEqual({ start: 3, end: 9 });
    await page.getByText("only a sample every 2 s, and the vehicles of one area").waitFor();
    await seek(page, 4);
    expect(await drawnVehicles(page)).toEqual({
      a: expect.objectContaining({ x: expect.closeTo(40, 2) }),
      [ODD]: expect.objectContaining({ x: expect.closeTo(95, 2) }),
    });
    const signalAt = async (time) => {
      await seek(page, time);
      return page.evaluate(() => roadstage.scene.signals.B);
    };
    expect([await signalAt(5.2), await signalAt(5.25), await signalAt(8)]).toEqual(["GGG", "rrr", "rrr"]);
    expect(Object.keys(await drawnVehicles(page))).toEqual(["a"]);
  });

  it("holds two runs and the user's model, and plays in a frame", async () => {
    mkdirSync(at("table/models"), { recursive: true });
    copyFileSync(fixturePath("gltf-long-along-x", "wedge.gltf"), at("table/models/wedge.gltf"));
    writeFileSync(at("table/t.csv"), "name,asset,length,width,height,turn\na,models/wedge.gltf,4.5,1.8,1.5,-90\n");
    await share(
      "two.html",
      RUN,
      writeRun("slow.jsonl", 5),
      "--net",
      NET,
      "--definitions",
      at("table/t.csv"),
      "--compare",
      "split",
      "--at",
      6,
    );
    writeFileSync(
      at("outer.html"),
      '<iframe src="two.html" sandbox="allow-scripts" width="900" height="560"></iframe>',
    );
    const outer = await openPage(pathToFileURL(at("outer.html")).href, undefined, { offline: true, isFramed: true });
    const frame = outer.frames()[1];
    await waitFor(frame, () => window.roadstage?.scene.time === 6 && roadstage.split.isOn.value);
    const look = async () => {
      await roadstage.stage.assetsLoaded();
      const { scene, models, state } = roadstage;
      const xs = [...scene.x.subarray(0, scene.count)].filter(
        (_, slot) => scene.descriptions[slot].asset === "models/wedge.gltf",
      );
      return { xs, problems: models.problems.value, sides: state.value.sides.map(({ label }) => label) };
    };
    // The page shows its first run while it still reads the second.
    await expect
      .poll(() => frame.evaluate(look), { timeout: 60_000 })
      .toEqual({ xs: [60, 30], problems: {}, sides: ["run.jsonl", "slow.jsonl"] });
  });

  it("is made by Share, with its size told first, on the view and with the views and notes of the viewer", async () => {
    const viewer = await openPage((await startViewer([RUN, "--net", NET])).url);
    await seek(viewer, 4);
    const view = { mode: "overview", target: [40, 0, 0], distance: 55, azimuth: 1, elevation: 0.5 };
    await viewer.evaluate(async (wanted) => {
      roadstage.stage.setView({ ...wanted, target: [9000, 0, 0] });
      await roadstage.settings.saveView("Another town");
      roadstage.stage.setView(wanted);
      await roadstage.settings.saveView("Here");
      await roadstage.events.saveNote({ place: { time: 4 }, text: "my own note" });
      roadstage.display.change({ colorBy: "fuel" });
    }, view);
    await viewer.getByRole("button", { name: "Share", exact: true }).click();
    const told = await viewer.getByText(/^about .* MB/).textContent();
    const [download] = await Promise.all([
      viewer.waitForEvent("download"),
      viewer.getByRole("button", { name: "Save HTML" }).click(),
    ]);
    await download.saveAs(at("saved.html"));
    expect(readFileSync(at("saved.html")).length / 1e6).toBeCloseTo(Number.parseFloat(told.slice(6)), 0);

    const page = await openOffline(pathToFileURL(at("saved.html")).href);
    await waitFor(
      page,
      () =>
        roadstage.scene.time === 4 &&
        roadstage.display.colorBy.value === "fuel" &&
        roadstage.settings.views.value.length,
    );
    expect(
      await page.evaluate(() => [roadstage.stage.getView(), roadstage.settings.views.value.map(({ name }) => name)]),
    ).toEqual([view, ["Here"]]);
    await page.getByRole("button", { name: "Events", exact: true }).click();
    await page.locator(".drawer").getByText("my own note").waitFor();
    const [picture] = await Promise.all([
      page.waitForEvent("download"),
      page.evaluate(() => {
        roadstage.exporter.size.value = { width: 320, height: 200 };
        return roadstage.exporter.save();
      }),
    ]);
    expect(picture.suggestedFilename()).toBe("run-4s.png");
  });
});

describe("a run that is too large for a page", () => {
  it("is refused with a step and an end that each fit", async () => {
    const host = await startHost(folder);
    await host.open([RUN]);
    const { pageUpdates } = LIMITS;
    onTestFinished(() => Object.assign(LIMITS, { pageUpdates }));
    // Of 147.
    LIMITS.pageUpdates = 60;
    const { tooLarge } = await host.post("share/size", {});
    await expect(host.post("share", { cut: {}, first: {} })).rejects.toThrow("too large for one page");
    for (const cut of [{ step: tooLarge.step }, { to: tooLarge.to }]) {
      expect(Object.values(cut)[0]).toBeGreaterThan(0);
      expect((await host.post("share/size", cut)).tooLarge).toBeUndefined();
    }
  });

  it("and a time outside the run are told apart", async () => {
    const { status, stderr } = await runRoadstage(["share", RUN, "--from", 50, "--out", at("none.html")]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("the run goes from 0 s to 12 s")]);
  });
});
