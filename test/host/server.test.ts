import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { decodeRoadMesh } from "../../src/road/index.js";
import { roadstage, startViewer } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();

/** The path goes out as written: `fetch` would tidy it. */
function get(url, path, headers = {}) {
  return new Promise((resolve, reject) => {
    request(url, { path, headers }, (response) => resolve(response.resume()))
      .on("error", reject)
      .end();
  });
}

const opens = (url, options) =>
  new Promise((resolve) => {
    const socket = new WebSocket(url.replace("http", "ws"), options);
    socket.on("open", () => resolve(true) ?? socket.close()).on("error", () => resolve(false));
  });

describe("the host", () => {
  it("lets in only requests with its token, from this machine's own page", async () => {
    const { url } = await startViewer(["--no-fallback"]);
    const { pathname, origin, hostname } = new URL(url);
    expect(hostname).toBe("127.0.0.1");
    const page = await get(url, pathname);
    expect([page.statusCode, page.headers["content-security-policy"]]).toEqual([
      200,
      expect.stringContaining("default-src 'self'"),
    ]);
    for (const [path, headers] of [
      ["/", {}],
      ["/road", {}],
      [`/${"0".repeat(32)}/`, {}],
      [pathname, { Host: "other.example" }],
      [pathname, { Origin: "http://other.example" }],
      [pathname, { Origin: "null" }],
    ]) {
      expect((await get(url, path, headers)).statusCode).toBe(403);
    }
    const sockets = [
      opens(`${url}socket`, { origin }),
      opens(`${origin}/socket`),
      opens(`${url}socket`, { origin: "http://other.example" }),
    ];
    expect(await Promise.all(sockets)).toEqual([true, false, false]);
  });

  it("says what a .sumocfg lacks that came alone through a browser", async () => {
    const { url } = await startViewer(["--no-fallback"]);
    const upload = async (name) => {
      const body = readFileSync(join(ROOT, "test", "fixtures", "hill", name));
      return (await (await fetch(`${url}upload?batch=a&name=${name}`, { method: "PUT", body })).json()).path;
    };
    const paths = [await upload("hill.sumocfg"), await upload("hill.rou.xml")];
    const answer = await fetch(`${url}open`, { method: "POST", body: JSON.stringify({ paths }) });
    const text = await answer.text();
    expect([answer.status, text]).toEqual([400, expect.stringMatching(/hill\.sumocfg needs hill\.net\.xml.*browser/)]);
    expect(text).not.toContain("hill.rou.xml");
  });

  it("serves the page's files and no others", async () => {
    const { url } = await startViewer(["--no-fallback"]);
    const secret = join(folder, "notes.js");
    writeFileSync(secret, "private");
    for (const name of ["../cli.js", "..%2fcli.js", "../../package.json", secret, `${"../".repeat(12)}${secret}`]) {
      expect((await get(url, new URL(url).pathname + name)).statusCode).toBe(404);
    }
  });

  it("draws the road that was opened last under an open recording", async () => {
    const [hill, town] = ["test/fixtures/hill/hill.net.xml", "scenarios/sumo-town/town.net.xml"].map((path) =>
      join(ROOT, path),
    );
    const { url } = await startViewer([join(ROOT, "test/fixtures/formats/said.jsonl"), "--net", hill]);
    const westOf = async () =>
      decodeRoadMesh(new Uint8Array(await (await fetch(`${url}road`)).arrayBuffer())).bounds.minX;
    expect(await westOf()).toBeGreaterThan(-160);
    await fetch(`${url}open`, { method: "POST", body: JSON.stringify({ paths: [town] }) });
    expect(await westOf()).toBeLessThan(-250);
  });

  it("names a port that is taken, and the flag that chooses another", async () => {
    const { port } = new URL((await startViewer(["--no-fallback"])).url);
    expect(await roadstage(["--serve", "--broker-port", 0, "--port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is taken.*--port/),
    });
    expect(await roadstage(["--serve", "--broker-port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is taken.*--broker-port/),
    });
  });
});
