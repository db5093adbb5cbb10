import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { joinMessage } from "../../src/frame/index.js";
import { Inbox } from "../../src/mqtt/inbox.js";
import { roadstage } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const written = (name, content) => {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
};

/** A small gzip of many members: this text, and then so many megabytes of blanks. */
const bomb = (text, megabytes) =>
  Buffer.concat([gzipSync(text), ...Array(megabytes / 10).fill(gzipSync(Buffer.alloc(1e7, " ")))]);
const laughs = `<!DOCTYPE net [<!ENTITY a0 "ha">${Array.from({ length: 30 }, (_, at) => `<!ENTITY a${at + 1} "&a${at};&a${at};&a${at};">`).join("")}]>`;

function zstdThatClaims(bytes) {
  const file = Buffer.from(readFileSync(join(ROOT, "test", "fixtures", "formats", "recording-1.mcap")));
  const frame = file.indexOf(Buffer.of(0x28, 0xb5, 0x2f, 0xfd));
  // One segment, with a size of four bytes.
  file[frame + 4] = 0xa0;
  file.writeUInt32LE(bytes, frame + 5);
  return file;
}

describe("a file past a limit is refused, within 256 MB of heap and a minute", () => {
  it.each([
    [
      "a road that inflates past 1 GB",
      () => written("road.gz", bomb("<net>", 1200)),
      /road\.gz: inflated, it is larger than the limit of 1 GB/,
    ],
    [
      "a road of 2 GB",
      () => {
        truncateSync(written("huge.net.xml", "<net>"), 2e9);
        return join(folder, "huge.net.xml");
      },
      /larger than the limit of 1 GB/,
    ],
    ["a line without end", () => written("line.gz", bomb("time,name,x,y\n0,a,0,0\n", 600)), /line 3.*256 MB/],
    ["a tag without end", () => written("tag.gz", bomb("<fcd-export><timestep ", 600)), /never ends/],
    // Only that chunk is lost, and the rest of the file is read.
    ["a zstd chunk that claims 2 GB", () => written("claims.mcap", zstdThatClaims(2e9)), /limit of 256 MB/, 0],
    [
      "a road nested without end",
      () => written("deep.xodr", `<OpenDRIVE>${"<a>".repeat(1e6)}`),
      /nested deeper than the limit of 200/,
    ],
    [
      "a configuration nested without end",
      () => written("deep.sumocfg", `<configuration><net-file value="a"/>${"<a>".repeat(1e6)}`),
      /nested deeper/,
    ],
    [
      "JSON nested without end",
      () => written("deep.jsonl", `{"name":${"[".repeat(1e6)}${"]".repeat(1e6)},"position":[0,0]}`),
      /line 1: name/,
    ],
    [
      "entities that multiply",
      () => written("laughs.xml", `${laughs}<net><edge id="&a30;"/></net>`),
      /undefined entity/,
    ],
    [
      "an entity that names a file",
      () =>
        written(
          "entity.xml",
          `<!DOCTYPE net [<!ENTITY x SYSTEM "${written("own.txt", "private")}">]><net><edge id="&x;"/></net>`,
        ),
      /undefined entity/,
    ],
    [
      "a step of over two million vehicles",
      () =>
        written(
          "crowd.xml",
          `<fcd-export><timestep time="5">${'<vehicle id="a" x="0" y="0"/>'.repeat(2e6 + 1)}</timestep></fcd-export>`,
        ),
      /crowd.xml: the frame at 5 s has 2000001 vehicles, and the limit is 2000000/,
    ],
    ["a long name", () => written("name.csv", `time,name,x,y\n0,${"n".repeat(1025)},0,0\n`), /line 2: name.*1024/],
  ])("%s", async (_what, make, message, wantedStatus = 1) => {
    const { status, stderr } = await roadstage(["info", "--json", make()], {
      env: { NODE_OPTIONS: "--max-old-space-size=256" },
      timeout: 60_000,
      killSignal: "SIGKILL",
    });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/a fault in Roadstage|private/);
    expect(status).toBe(wantedStatus);
  });
});

describe("a message past a limit is dropped, and the next is handled", () => {
  const update = Buffer.from('{"time":1,"complete":true,"vehicles":[{"name":"a","position":[0,0]}]}');
  const header = {
    controller: "a",
    time: 0,
    complete: true,
    columns: [],
    spawns: { key: true, first: 0, names: [], described: [], descriptions: [] },
  };

  it.each([
    ["its size", (send) => send("a", Buffer.alloc(129 * 2 ** 20, " ")), /limit of 128 MB/],
    ["its vehicles", (send) => send("a", Buffer.from(`{"vehicles":[${"0,".repeat(2e6)}0]}`)), /vehicles.*2000000/],
    ["the vehicles that it claims", (send) => send("a", joinMessage({ ...header, count: 4e9 }, [])), /count.*2000000/],
    [
      "the controllers",
      (send) => ["a", ...Array(256).keys()].map((name) => send(name, update)),
      /more than 256 controllers/,
    ],
  ])("%s", (_what, exceed, message) => {
    const [causes, frames] = [[], []];
    const inbox = new Inbox(
      { onFrame: (frame) => frames.push(frame), onDropped: (_topic, _controller, cause) => causes.push(cause) },
      () => {},
    );
    const send = (controller, payload) => inbox.receive(`roadstage/${controller}/updates`, payload, false);
    exceed(send);
    expect(causes).toEqual([expect.stringMatching(message)]);
    frames.length = 0;
    send("a", update);
    expect(frames).toHaveLength(1);
  });
});
