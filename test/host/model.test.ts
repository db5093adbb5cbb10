import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { addSlot, createFrame, describe } from "../../src/frame/index.js";
import { Publisher } from "../../src/mqtt/index.js";
import { seed } from "../support/frames.js";
import { reopen, roadBytes, startHost, vehiclesOf, writeLog } from "../support/host.js";
import { until } from "../support/processes.js";
import { temporaryFolder } from "../support/programs.js";

/*
 * Drives a viewer at random. Each frame that a player sends has a serial number as its x, and each start of a player
 * has its own vehicle name. So the saved files tell whether a frame was lost, doubled or put into another's run.
 */

const folder = temporaryFolder();
const LOGS = [0, 1].map((index) => writeLog(join(folder, `log${index}.jsonl`), `logged${index}`, -1000 * (index + 1)));
const BROKEN = join(folder, "broken.jsonl");
writeFileSync(BROKEN, '{"name":"a"}\n');

const WEIGHTS = {
  send: 10,
  start: 4,
  restart: 2,
  end: 2,
  pause: 2,
  open: 2,
  broken: 1,
  add: 1,
  close: 1,
  show: 3,
  watch: 2,
  save: 3,
};
const step = fc.record({
  kind: fc.oneof(...Object.entries(WEIGHTS).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight }))),
  which: fc.nat(5),
});
const HISTORIES = Number(process.env.HISTORIES ?? 12);
const histories = fc.sample(fc.array(step, { minLength: 60, maxLength: 60 }), { seed, numRuns: HISTORIES });

class Model {
  /** By controller: those that have not ended. */
  players = new Map();
  /** The serial numbers that a run has taken, each with its player's start. */
  sent = new Map();
  /** Those that were found in the last file saved of each run. */
  saved = new Map();
  starts = 0;

  constructor(host) {
    this.host = host;
  }

  get router() {
    return this.host.viewer.brokers.routers[0];
  }

  playerAt(which) {
    return [...this.players.values()][which % this.players.size];
  }

  async start(which) {
    const controller = `p${which % 3}`;
    if (this.players.has(controller)) return;
    const player = { controller, name: `car${this.starts++}`, time: 0, episode: 0, road: ["hill", "lane"][which % 2] };
    const onControl = ({ command }) => {
      player.isPaused = command === "pause";
      player.publisher.setStatus(player.isPaused ? "paused" : "running");
    };
    player.publisher = await Publisher.connect({ controller, mqtt: this.host.mqtt, json: which > 3, onControl });
    player.publisher.attach("road", roadBytes(player.road));
    this.players.set(controller, player);
    await until(() => this.router.has(controller));
    await this.sendFrom(player);
  }

  async sendFrom(player) {
    if (!player || this.router.ignores(player.controller)) return;
    const [serial, before] = [this.sent.size, this.host.frames()];
    const frame = { ...createFrame(player.controller, player.time++, true), run: String(player.episode) };
    addSlot(frame, player.name, describe({}));
    [frame.x[0], frame.y[0], frame.heading[0]] = [serial, 0, 0];
    this.sent.set(serial, player);
    await player.publisher.publish(frame);
    await until(() => this.host.frames() > before, 10_000);
  }

  send(which) {
    return this.sendFrom(this.playerAt(which));
  }

  restart(which) {
    const player = this.playerAt(which);
    if (player) Object.assign(player, { time: 0, episode: player.episode + 1 });
    return this.sendFrom(player);
  }

  async end(which) {
    const player = this.playerAt(which);
    if (!player) return;
    await player.publisher.close(which % 2 ? "ended" : "lost");
    this.players.delete(player.controller);
    await until(() => !this.router.has(player.controller));
  }

  async pause(which) {
    const { viewer } = this.host;
    const players = [...this.players.values()].filter(
      ({ controller }) => this.router.runOf(controller) === viewer.current,
    );
    viewer.control(undefined, { command: which % 2 ? "pause" : "resume" });
    await until(() => players.every(({ isPaused }) => isPaused === Boolean(which % 2)), 10_000);
  }

  async open(which) {
    await this.host.open([LOGS[which % 2]]);
    expect(await this.host.at(1)).toEqual([`log${which % 2}/logged${which % 2}@${1 - 1000 * ((which % 2) + 1)}`]);
  }

  async broken() {
    await this.host.open([BROKEN]);
    expect(await this.host.at(1)).toEqual([]);
  }

  add(which) {
    return this.host.open([LOGS[which % 2]], { add: true });
  }

  async close() {
    await this.save();
    expect(await this.host.post("close")).toEqual({});
  }

  async show(which) {
    const { setAside } = this.host.state();
    if (setAside.length > 0) await this.host.post("show", { run: setAside[which % setAside.length].id });
  }

  async watch(which) {
    const { unwatched } = this.host.state();
    if (unwatched.length === 0) return;
    const player = this.players.get(unwatched[which % unwatched.length]);
    // The viewer asks for its newest frame again. One with no vehicle leaves each serial number in one run.
    await player.publisher.publish({
      ...createFrame(player.controller, player.time++, true),
      run: String(player.episode),
    });
    await this.host.post("show", { player: player.controller });
    await until(() => this.host.viewer.current.feed.frames > 0, 10_000);
  }

  /** The file must give every scene that the viewer shows, on the same road. */
  async save() {
    const { host } = this;
    const { range, opened } = host.state();
    const shown = host.viewer.current;
    if (opened.cannotSave) return expect(range).toBeUndefined();
    await until(() => [...shown.feed.players.values()].every(({ isFlowing }) => !isFlowing));
    const live = await host.scene({ live: "now" });
    const file = await reopen(await host.save());
    expect(file.timeline.range).toEqual(range);
    expect(vehiclesOf(file.sceneAt(live.time))).toEqual(vehiclesOf(live));
    for (let time = range.start; time <= range.end; time += 0.5) {
      expect([time, vehiclesOf(file.sceneAt(time))]).toEqual([time, await host.at(time)]);
      expect([time, file.roads.at(time).drawn?.bytes.length]).toEqual([time, shown.roads.at(time).drawn?.bytes.length]);
    }
    const serials = [];
    for (const { frame, sceneTime } of file.timeline.frames()) {
      const player = frame.count > 0 && this.sent.get(frame.x[0]);
      if (!player) continue;
      serials.push(frame.x[0]);
      expect([frame.controller, frame.names]).toEqual([player.controller, [player.name]]);
      const stretch = file.roads.at(sceneTime);
      const road = stretch.roadOf(frame.controller) ?? stretch.drawn;
      expect([sceneTime, Buffer.from(road.bytes).equals(roadBytes(player.road))]).toEqual([sceneTime, true]);
    }
    this.saved.set(shown.id, serials);
  }
}

it.each(histories.map((steps, index) => [index, steps]))(
  `history %i of seed ${seed} loses and mixes nothing`,
  async (_, steps) => {
    const model = new Model(await startHost(folder));
    try {
      for (const { kind, which } of steps) await model[kind](which);
      await model.save();
      for (const { id } of model.host.state().setAside) {
        await model.host.post("show", { run: id });
        await model.save();
      }
      expect([...model.saved.values()].flat().sort((a, b) => a - b)).toEqual([...model.sent.keys()]);
    } finally {
      await Promise.all([...model.players.values()].map(({ publisher }) => publisher.close()));
    }
  },
);
