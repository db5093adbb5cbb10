import { mkdirSync, mkdtempSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import proj4 from "proj4";
import { describe, expect, it } from "vitest";
import { DiskCache } from "../../src/files/index.js";
import { TileSource } from "../../src/host/background/tile-source.js";
import { TileTemplate } from "../../src/host/background/tile-template.js";
import { pngOf, startTileServer } from "../support/backgrounds.js";
import { ROADS, startHost, writeLog } from "../support/host.js";
import { temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const log = writeLog(join(folder, "run.jsonl"), "car");
const PICTURE = pngOf(40, 20);
/** The hill's `location`. */
const [UTM, EAST, NORTH] = ["+proj=utm +zone=33 +datum=WGS84", 390_000, 5_819_000];

/** Writes the files into a new folder, and gives their paths. */
function write(files) {
  const own = mkdtempSync(join(folder, "case-"));
  return Object.entries(files).map(([name, content]) => {
    mkdirSync(dirname(join(own, name)), { recursive: true });
    writeFileSync(join(own, name), content);
    return join(own, name);
  });
}

async function open(files, options) {
  const host = await startHost(folder, files, options);
  await host.done;
  const background = async () => JSON.parse(Buffer.from(await host.bytes("background")).toString());
  return { host, background, ...(await background()) };
}

const onHill = (...background) => open([ROADS.hill], { background });
const near = (points, digits = 2) => points.map((point) => point.map((value) => expect.closeTo(value, digits)));
const decal = (file, more = "") => `<decal file="${file}" centerX="10" centerY="20" width="8" height="4" ${more}/>`;

describe("view settings", () => {
  const wizard = (viewport) => ({
    "out/fcd.xml": `<!-- <configuration><net-file value="${ROADS.hill}"/><gui-settings-file value="C:\\work\\osm.view.xml"/></configuration> -->
      <fcd-export><timestep time="0"><vehicle id="a" x="1" y="2" angle="0" speed="0"/></timestep></fcd-export>`,
    "osm.view.xml": `<viewsettings>${viewport}<include href="images/settings.xml"/></viewsettings>`,
    "images/settings.xml": `<viewsettings>${decal("a.png", 'layer="2"')}${decal("b.png", 'rotation="90"')}<include href="../osm.view.xml"/></viewsettings>`,
    "images/a.png": PICTURE,
    "images/b.png": PICTURE,
  });

  it("are found by a log's header, with their includes, layers and viewport", async () => {
    const { pictures, viewport } = await open([write(wizard('<viewport zoom="500" x="30" y="0"/>'))[0]]);
    expect(pictures.map(({ name }) => name)).toEqual(["b.png", "a.png"]);
    expect(pictures[0].grid.flat()).toEqual(near([[8, 16, 8, 24, 12, 16, 12, 24]])[0]);
    // A fifth of the net's 300 m.
    expect([viewport.corners[0], viewport.corners[2]].flat()).toEqual(near([[0, -30, 60, 30]], 0)[0]);
  });

  it("have the gaps between tileGet's tiles filled", async () => {
    const tile = (x, y) =>
      `<decal file="tile${x}_${y}.png" centerX="${102 * x}" centerY="${-98 * y}" width="100" height="100"/>`;
    const [settings] = write({
      "settings.xml": `<viewsettings>${tile(0, 0)}${tile(1, 0)}${tile(0, 1)}</viewsettings>`,
      ...{ "tile0_0.png": PICTURE, "tile1_0.png": PICTURE, "tile0_1.png": PICTURE },
    });
    const { pictures } = await onHill(settings);
    expect(pictures.map(({ backdrop }) => backdrop?.[3])).toEqual([[52, -50], undefined, undefined]);
  });

  it("give a log no viewport where they have no decal", async () => {
    const files = { ...wizard('<viewport zoom="500" x="30" y="0"/>'), "images/settings.xml": "<viewsettings/>" };
    const [log, settings] = write(files);
    expect((await open([log])).viewport).toBeUndefined();
    expect((await open([log, settings])).viewport).toBeDefined();
  });

  it("give no viewport where it is the whole net", async () => {
    expect((await open([write(wizard('<viewport zoom="100" x="0" y="0"/>'))[0]])).viewport).toBeUndefined();
  });

  it("give one notice for all that cannot be drawn, and reach no address", async () => {
    const { template, requests } = await startTileServer((response) => response.end(PICTURE));
    const decals = ["gone.png", "text.png", template, "a.png"].map((file) => decal(file));
    const [settings] = write({
      "view.xml": `<viewsettings>${decals.join("")}${decal("a.png", 'screenRelative="1"')}</viewsettings>`,
      "text.png": "Not found",
      "a.png": PICTURE,
    });
    const { pictures, tiles, host } = await onHill(settings);
    expect([pictures.length, tiles, requests]).toEqual([1, undefined, []]);
    expect(host.texts()).toEqual([expect.stringMatching(/^4 background pictures are not drawn, first .*gone\.png/)]);
  });
});

describe("a world file", () => {
  /** Of a picture with pixels of 2 m, turned so that its rows run along (0.8, 0.6), whose top left corner is at 5, 7. */
  const place = (x, y) => [5 + 1.6 * x + 1.2 * y, 7 + 1.2 * x - 1.6 * y];
  const CORNERS = [place(0, 0), place(40, 0), place(0, 20), place(40, 20)];
  const to = (system) => (x, y) => proj4(UTM, system, [x + EAST, y + NORTH]);
  const worldFile = (convert) => {
    const [first, right, below] = [place(0.5, 0.5), place(1.5, 0.5), place(0.5, 1.5)].map((one) => convert(...one));
    return [right[0] - first[0], right[1] - first[1], below[0] - first[0], below[1] - first[1], ...first].join("\r\n");
  };
  const ZONE_32 = `PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]`;
  const toZone32 = to("+proj=utm +zone=32 +datum=WGS84");

  it.each([
    ["the road's coordinates", (x, y) => [x, y]],
    ["the road's projection", to(UTM)],
    ["longitude and latitude", to("WGS84")],
    ["Web Mercator", to("EPSG:3857")],
    ["the system of its .prj", toZone32, { "a.prj": ZONE_32 }],
  ])("may be in %s", async (_, convert, more) => {
    const { pictures } = await onHill(write({ "a.png": PICTURE, "a.PGW": worldFile(convert), ...more })[0]);
    expect(pictures[0].grid).toEqual(near(CORNERS));
  });

  it("is not needed by a GeoTIFF", async () => {
    // Only the header: the size, ModelPixelScale and ModelTiepoint, as tag, type, count and value or offset.
    const entries = [
      [256, 3, 1, 40],
      [257, 3, 1, 20],
      [33_550, 12, 3, 64],
      [33_922, 12, 6, 88],
    ];
    const tiff = Buffer.concat([
      Buffer.from([0x49, 0x49, 42, 0, 8, 0, 0, 0, entries.length, 0]),
      ...entries.map(([tag, type, ...rest]) => Buffer.from(Uint32Array.of(tag + 65_536 * type, ...rest).buffer)),
      Buffer.alloc(6),
      Buffer.from(Float64Array.of(2, 2, 0, 0, 0, 0, EAST + 5, NORTH + 7, 0).buffer),
    ]);
    const { pictures } = await onHill(write({ "a.tif": tiff })[0]);
    expect(pictures[0].grid.flat()).toEqual(near([[5, 7, 85, 7, 5, -33, 85, -33]])[0]);
  });

  it.each([
    [{}, /a\.png: it has no world file/],
    [{ "a.wld": "1\n0\nnone\n-1\n0\n0" }, /a\.wld: line 3: "none" is not a number/],
    [{ "a.wld": "1\n0\n0\n-1\n0" }, /six numbers, and this has 5/],
    [{ "a.wld": worldFile(toZone32) }, /a\.png: it lies \d+ km from the road/],
  ])("is refused with its cause: %#", async (files, cause) => {
    const { pictures, host } = await onHill(write({ "a.png": PICTURE, ...files })[0]);
    expect([pictures, host.texts()]).toEqual([[], [expect.stringMatching(cause)]]);
  });

  it("goes under the run on screen when it is opened, and into the command", async () => {
    const { host, background } = await open([log, ROADS.hill]);
    const [{ opening }, paths] = [host.state(), write({ "a.png": PICTURE, "a.pgw": worldFile(to(UTM)) })];
    await host.open(paths);
    expect([host.state().opening, (await background()).pictures.length]).toEqual([opening, 1]);
    expect((await host.post("command", { command: "video", words: [] })).line).toContain(`--background ${paths[0]}`);
  });
});

describe("a drone data set's picture", () => {
  // The factors are `scale_down_factor` of drone-dataset-tools.
  it.each([
    ["inD", 780, 0.0127, "50.78505,6.1307", 12],
    ["rounD", 936, 0.0148, "50.7906,6.0599", 10],
    ["exiD", 856, 0.1, "50.9907,6.9001", 6],
    ["uniD", 716, 0.1, "50.7778,6.0789", 2],
  ])("has the scale of %s", async (_, height, ortho, site, factor) => {
    const [tracks] = write({
      "00_tracks.csv": "recordingId,trackId,frame,xCenter,yCenter,heading\n0,0,0,5,-5,0\n0,0,1,5.2,-5,0\n",
      "00_recordingMeta.csv": `locationId,frameRate,latLocation,lonLocation,xUtmOrigin,yUtmOrigin,orthoPxToMeter\n1,25,${site},293000,5630000,${ortho}\n`,
      "00_background.png": pngOf(10, height),
    });
    const { pictures } = await open([tracks]);
    expect([pictures[0].grid[3]]).toEqual(near([[9.5 * ortho * factor, -(height - 0.5) * ortho * factor]]));
  });
});

describe("map tiles", () => {
  function sourceOf(template, cacheFolder = mkdtempSync(join(folder, "tiles-")), patienceMs = undefined) {
    const warnings = [];
    const warn = (text) => warnings.push(text);
    return {
      warnings,
      source: new TileSource(new TileTemplate(template), warn, new DiskCache(cacheFolder, 1e8), patienceMs),
    };
  }

  it("come from the cache the second time, and when they are stale and the server is gone", async () => {
    const server = await startTileServer((response) => response.end(PICTURE));
    const cache = mkdtempSync(join(folder, "tiles-"));
    const fetchOne = () => sourceOf(server.template, cache).source.tile(3, 2, 1);
    expect([await fetchOne(), await fetchOne(), server.requests]).toEqual([
      PICTURE,
      PICTURE,
      ["/3/2/1.png?key=SECRET"],
    ]);
    utimesSync(join(cache, readdirSync(cache)[0]), 0, 0);
    await fetchOne();
    expect(server.requests).toHaveLength(2);
    utimesSync(join(cache, readdirSync(cache)[0]), 0, 0);
    server.close();
    expect(await fetchOne()).toEqual(PICTURE);
  });

  it("keep within the cache's limit", async () => {
    const own = mkdtempSync(join(folder, "tiles-"));
    const cache = new DiskCache(own, 1000);
    for (let tile = 0; tile < 30; tile++) await cache.write(`tile ${tile}`, new Uint8Array(100));
    expect(readdirSync(own).length).toSatisfy((count) => count >= 8 && count <= 10);
  });

  it.each([
    ["refuses", (response) => response.writeHead(403).end(), /status 403/],
    ["hangs", () => {}, /did not answer within 0.05 s/, 50],
    ["hangs up", (response) => response.destroy(), /cannot be reached/],
    ["sends a page", (response) => response.end("<html>Log in</html>"), /no picture/],
  ])("give one notice without the key when the server %s, and leave it alone", async (_, answer, cause, patienceMs) => {
    const { template, requests } = await startTileServer(answer);
    const { source, warnings } = sourceOf(template, undefined, patienceMs);
    for (let x = 0; x < 10; x++) expect(await source.tile(5, x, 1)).toHaveLength(0);
    expect(warnings).toEqual([expect.stringMatching(cause)]);
    expect(warnings[0]).not.toContain("SECRET");
    expect(requests.length).toBeLessThanOrEqual(4);
  });

  it("are credited, and their key reaches neither the page nor the command", async () => {
    expect(new TileTemplate("https://{s}.tile.openstreetmap.org/{z}/{x}/{y}.png").credit).toBe(
      "© OpenStreetMap contributors",
    );
    const { template } = await startTileServer((response) => response.end(PICTURE));
    const { host, ...background } = await onHill(template);
    const command = await host.post("command", { command: "screenshot", words: [] });
    expect([background.credit, command.line]).toEqual(["Map: 127.0.0.1", expect.stringContaining("{y}.png?key=KEY")]);
    expect(JSON.stringify([background, command, host.state()])).not.toContain("SECRET");
  });

  it("need a projection, and a template needs its fields", async () => {
    const { template } = await startTileServer((response) => response.end(PICTURE));
    const { tiles, host } = await open([ROADS.lane], { background: [template] });
    expect([tiles, host.texts()]).toEqual([undefined, [expect.stringContaining("no projection")]]);
    await expect(host.post("background", { template: template.replace("{z}", "3") })).rejects.toThrow(
      "{z}, {x} and {y}",
    );
  });
});
