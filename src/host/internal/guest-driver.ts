import { DRIVER, type SimulatorCommand, type SimulatorStatus } from "../../api/index.js";
import { type Control, type Frame, isOver, messageOf } from "../../frame/index.js";
import { type KinematicCollider, plainScenario } from "../../simulator/index.js";
import { Notices } from "../notices.js";
import type { LivePlayer } from "../runs/live-player.js";
import { loadDefinitions } from "../table/definitions.js";
import type { FallbackHost, Live } from "./fallback.js";
import { InternalPlayer } from "./internal-player.js";

/** How often the players are told where it is, and it is told where their vehicles are; and up to how many metres. */
const [EXCHANGES_MS, SEES_M] = [100, 150];

interface DriverHost extends Pick<FallbackHost, "live" | "options" | "notices"> {
  readonly fallback: { readonly running: unknown };
  control(controller: string, control: Control): void;
}

/** The user's own vehicle in other players' live run: a simulation with no traffic, played as the controller `driver`. */
export class GuestDriver {
  private running: { live: Live; player: InternalPlayer; last?: Frame; ownTime?: number } | undefined;
  private exchangedAtMs = 0;
  private turn = 0;

  constructor(private readonly host: DriverHost) {}

  get status(): SimulatorStatus | undefined {
    return this.running?.player.status;
  }

  command(command: SimulatorCommand): void {
    if (command.command === "take-wheel") {
      this.start(command).catch((error) => {
        this.stop();
        this.host.notices.add("error", `there is no driving: ${messageOf(error)}`);
      });
    } else if (command.command === "leave-wheel") this.stop();
    else this.running?.player.command(command);
  }

  private async start({ x, y }: { x: number; y: number }): Promise<void> {
    this.stop();
    const { turn } = this;
    const { live, options, notices } = this.host;
    const { drawn, sceneryFiles } = live.world.roads;
    const scenery = sceneryFiles.map(({ xml }) => xml);
    if (!drawn || this.others(live).length === 0) {
      notices.add("info", "Driving needs a live run on a road, or the internal simulator.");
      return;
    }
    const definitions = await loadDefinitions(options.definitions, new Notices(() => {}));
    if (turn !== this.turn) return;
    const scenario = plainScenario({ vehicles: 0, pedestrians: 0 });
    const player = new InternalPlayer(
      { road: drawn.bytes, scenery, scenario, definitions, table: options.definitions, warmUpS: 0, startS: 0 },
      { onFrame: (frame) => this.onFrame(frame), onStatus: () => {} },
      (level, text) => notices.add(level, text, DRIVER),
    );
    this.running = { live, player };
    player.see(this.around(live, x, y));
    player.command({ command: "take-wheel", x, y });
    await player.done;
  }

  private others({ feed }: Live): LivePlayer[] {
    return [...feed.players.values()].filter(
      ({ controller, episode, state }) => controller !== DRIVER && episode && !isOver(state),
    );
  }

  private around({ world, feed }: Live, x: number, y: number): KinematicCollider[] {
    const scene = world.wholeScene(feed.now());
    return scene.names.flatMap((name, slot) => {
      const { controller, boundingBox: box, class: kind, ghost } = scene.descriptions[slot]!;
      const isNear = Math.hypot(scene.x[slot]! - x, scene.y[slot]! - y) < SEES_M;
      if (!isNear || controller === DRIVER || kind === "pedestrian" || ghost) return [];
      const [heading, pitch] = [scene.heading[slot]! || 0, scene.pitch[slot]!];
      const pose = { x: scene.x[slot]!, y: scene.y[slot]!, z: scene.z[slot]!, heading, pitch, roll: 0 };
      return { name, box, pose, speed: scene.speed[slot]! || 0 };
    });
  }

  /**
   * Its clock keeps just behind the others' newest frame. So the live scene is at its own newest pose, and theirs
   * still move smoothly between two samples.
   */
  private timeAfter(last: number | undefined, stepS: number, live: Live): number {
    const edges = this.others(live).map(({ edge }) => edge);
    if (edges.length === 0) return (last ?? 0) + stepS;
    const edge = Math.min(...edges);
    if (last === undefined) return edge;
    return Math.max(last + 1e-4, Math.min(edge, Math.max(last + stepS, edge - 2.5)));
  }

  private onFrame(given: Frame): void {
    const { running, host } = this;
    if (!running || given.count === 0) return;
    const { live, last, ownTime = given.time } = running;
    if (host.live !== live || host.fallback.running) {
      this.stop();
      return;
    }
    const time = this.timeAfter(last?.time, given.time - ownTime, live);
    const frame = { ...given, controller: DRIVER, time, signals: undefined, sequence: undefined };
    Object.assign(running, { last: frame, ownTime: given.time });
    live.feed.onFrame(frame, true);
    if (performance.now() < this.exchangedAtMs + EXCHANGES_MS) return;
    this.exchangedAtMs = performance.now();
    const position = { x: frame.x[0]!, y: frame.y[0]!, z: frame.z[0]! };
    running.player.see(this.around(live, position.x, position.y));
    const [name, heading, speed] = [frame.names[0]!, frame.heading[0]!, frame.speed[0]!];
    for (const { controller } of this.others(live)) {
      // Its pose is on the drawn road, and means nothing on another.
      if (!live.world.roads.transformOf(controller))
        host.control(controller, { command: "drive", name, position, heading, speed });
    }
  }

  stop(): void {
    const { live, player, last } = this.running ?? {};
    this.turn++;
    this.running = undefined;
    player?.stop();
    if (!live || !last || live.world.closed) return;
    live.feed.onFrame({ ...last, count: 0, names: [], descriptions: [], time: last.time + 1e-3 }, true);
    live.feed.players.delete(DRIVER);
  }
}
