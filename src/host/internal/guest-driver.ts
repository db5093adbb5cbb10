import { DRIVER, type SimulatorCommand, type SimulatorStatus } from "../../api/index.js";
import { type Control, createFrame, type Frame, isOver, messageOf } from "../../frame/index.js";
import { type KinematicCollider, plainScenario } from "../../simulator/index.js";
import type { Notices } from "../notices.js";
import type { LivePlayer } from "../runs/live-player.js";
import type { Run } from "../runs/run.js";
import { InternalPlayer } from "./internal-player.js";
import { jobFor } from "./play.js";

/** How often the players are told where it is, and it is told where their vehicles are; and up to how many metres. */
const [EXCHANGES_MS, SEES_M] = [100, 150];

interface DriverHost {
  readonly notices: Notices;
  tell(run: Run, controller: string, control: Control): void;
}

/** The user's own vehicle in other players' live run: a simulation with no traffic, played as the controller `driver`. */
export class GuestDriver {
  private running: { player: InternalPlayer; last?: Frame; ownTime?: number; isHeld?: boolean } | undefined;
  private exchangedAtMs = 0;
  /** Generation counter: a pending start gives up if it has changed. */
  private generation = 0;

  constructor(
    private readonly run: Run,
    private readonly host: DriverHost,
  ) {}

  get status(): SimulatorStatus | undefined {
    return this.running?.player.status;
  }

  command(command: SimulatorCommand): void {
    if (command.command === "take-wheel") {
      this.start(command).catch((error) => {
        this.stop();
        this.host.notices.add("error", `driving cannot start: ${messageOf(error)}`);
      });
    } else if (command.command === "leave-wheel") this.stop();
    else this.running?.player.command(command);
  }

  private async start({ x, y }: { x: number; y: number }): Promise<void> {
    this.stop();
    const { generation, run } = this;
    const { notices } = this.host;
    if (!run.roads.latest.drawn || this.others.length === 0) {
      notices.add("info", "Driving needs a live run on a road, or the internal simulator.");
      return;
    }
    const job = { ...(await jobFor(run)), scenario: plainScenario({ vehicles: 0, pedestrians: 0 }) };
    if (generation !== this.generation) return;
    const feed = { onFrame: (frame: Frame) => this.onFrame(frame), onStatus: () => {} };
    const player = new InternalPlayer(job, feed, (level, text) => notices.add(level, text, DRIVER));
    this.running = { player };
    run.on("status", this.followPause);
    player.see(this.around(x, y));
    player.command({ command: "take-wheel", x, y });
    await player.done;
  }

  private get others(): LivePlayer[] {
    const players = [...this.run.feed.players.values()];
    return players.filter(({ controller, clock, state }) => controller !== DRIVER && clock && !isOver(state));
  }

  /** Its time stands still while all the others' does. */
  private readonly followPause = (): void => {
    const { running, others } = this;
    const isHeld = others.length > 0 && others.every(({ state }) => state === "paused");
    if (!running?.last || isHeld === (running.isHeld ?? false)) return;
    running.isHeld = isHeld;
    running.player.control({ command: isHeld ? "pause" : "resume" });
  };

  private around(x: number, y: number): KinematicCollider[] {
    const scene = this.run.scenes.build(this.run.liveTime.now(), false);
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
  private timeAfter(last: number | undefined, stepS: number): number {
    const times = this.others.map(({ latestTime }) => latestTime);
    const offset = last === undefined ? 0 : (this.run.feed.players.get(DRIVER)?.clock?.offset ?? 0);
    if (times.length === 0) return (last ?? 0) + stepS;
    const latest = Math.min(...times) - offset;
    if (last === undefined) return latest;
    return Math.max(last + 1e-4, Math.min(latest, Math.max(last + stepS, latest - 2.5)));
  }

  private onFrame(given: Frame): void {
    const { running, run } = this;
    if (!running || given.count === 0) return;
    const { last, ownTime = given.time } = running;
    const time = this.timeAfter(last?.time, given.time - ownTime);
    const frame = { ...given, controller: DRIVER, time, signals: undefined, run: DRIVER, sequence: undefined };
    Object.assign(running, { last: frame, ownTime: given.time });
    run.onFrame(frame, true);
    if (!last) this.followPause();
    if (performance.now() < this.exchangedAtMs + EXCHANGES_MS) return;
    this.exchangedAtMs = performance.now();
    const position = { x: frame.x[0]!, y: frame.y[0]!, z: frame.z[0]! };
    running.player.see(this.around(position.x, position.y));
    const [name, heading, speed] = [frame.names[0]!, frame.heading[0]!, frame.speed[0]!];
    for (const { controller } of this.others) {
      // Its pose is on the drawn road, and means nothing on another.
      if (!run.roads.latest.transformOf(controller))
        this.host.tell(run, controller, { command: "drive", name, position, heading, speed });
    }
  }

  /** `cause` is told to the user, who did not ask for it. */
  stop(cause?: string): void {
    const { player, last } = this.running ?? {};
    const { run } = this;
    this.generation++;
    this.running = undefined;
    run.off("status", this.followPause);
    player?.stop();
    if (player && cause) this.host.notices.add("info", `your drive has ended, as ${cause}`);
    if (!last || run.closed.aborted) return;
    run.feed.onFrame({ ...createFrame(DRIVER, last.time + 1e-3, true), endsEpisode: true }, true);
    run.feed.players.delete(DRIVER);
    run.emit("change");
  }
}
