import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { MESO_WARNING } from "../../formats/index.js";
import { type Frame, InputError, type PlayerDetails, printed } from "../../frame/index.js";
import { type AttributeList, attributeListOf } from "./attribute-list.js";
import { type LaunchOptions, SumoProcess } from "./launch.js";
import { TraciClosed, TraciConnection } from "./traci/connection.js";
import { DrivenVehicle } from "./traci/driven-vehicle.js";
import { FrameReading } from "./traci/frame-reading.js";
import { Inspector } from "./traci/inspector.js";
import { Observer } from "./traci/observer.js";
import { OtherClients } from "./traci/other-clients.js";
import { Stepper } from "./traci/stepper.js";
import { COMMAND, command, int32 } from "./traci/wire.js";

export interface SumoPlayerOptions extends LaunchOptions {
  controller: string;
  /** Joins this SUMO, and starts none. */
  traci?: { host: string; port: number };
  /** When the SUMO that we joined has closed, waits for the next one on its port. */
  stay?: boolean;
  /** This bridge's place among several on one SUMO. */
  order?: number;
  /** The script takes half steps, which SUMO can only serve if no other client has a turn after it. */
  executeMove?: boolean;
  /** Beside a script: seconds between our turns. By default, one step. */
  period?: number;
  /** Seconds on SUMO's clock, in each episode. It overrides the configuration's end. */
  end?: number;
  /** What is asked for every vehicle, as `--attributes` names it. By default, `lane`, `pos` and `waitingTime`. */
  attributes?: readonly string[];
  /** Takes the answers to `inspect`. */
  onDetails?(details: PlayerDetails): void;
  /** Has SUMO work on the next step while the last is being published. */
  runsAhead?: boolean;
  /** Called at the start of each episode with the files that SUMO has loaded, if it reports them. */
  onFiles?(files: { net?: string; additionals?: string[] }): Promise<void>;
}

/** Far below any order that a script takes. */
const FIRST_ORDER = -(2 ** 30);
const DEFAULT_ORDER = 99;
const JOIN_TIMEOUT_MS = 20_000;
/** A script that we cannot see may yet add vehicles to an empty net. */
const MAX_EMPTY_STEPS = 3600;
const EVENT_SUBSCRIPTION_NOTICE =
  "your script subscribes to departures, arrivals or similar events. If it takes several steps at once with simulationStep(t), it now gets only the last step's. In that case give --period with the seconds that it advances by, or call getDepartedIDList() and the like in place of the subscription";

/** Why a SUMO that we joined may have quit. `lastTimeS` is that of the last frame, if there was one. */
const closedMessage = (lastTimeS: number | undefined) =>
  lastTimeS === undefined
    ? "SUMO closed the connection. If a script of yours is its other client, that must call traci.setOrder() first, and traci.close() at its end"
    : `SUMO closed the connection after the step at ${printed(lastTimeS)} s. It quits on an error of its own, or when a script ends without traci.close(): see what SUMO and the script printed`;

/** A running SUMO as a stream of frames. Taking a frame makes SUMO step. */
export class SumoPlayer {
  /** Receives the `drive` command. */
  readonly drivenVehicle = new DrivenVehicle();
  /** Receives the `inspect` command. */
  readonly inspector = new Inspector((details) => this.options.onDetails?.(details));
  /**
   * The time of the frame after the one that was last taken, if SUMO has yet to step to it. Whoever waits until then to
   * take it keeps SUMO at the frame on screen, where it can be inspected.
   */
  nextTimeS: number | undefined;
  private readonly attributes: AttributeList;
  private process: SumoProcess | undefined;
  private connection: TraciConnection | undefined;
  private stopped = false;
  private episodes = 0;
  /** SUMO answers nothing, not even `close`, before all its clients have connected. */
  private hasAnswered = false;
  private lastTimeS: number | undefined;
  private readonly notified = new Set<string>();

  constructor(private readonly options: SumoPlayerOptions) {
    this.attributes = attributeListOf(options.attributes);
  }

  private notifyOnce(message: string): void {
    if (!this.notified.has(message)) this.options.notify(message);
    this.notified.add(message);
  }

  private async connect(): Promise<TraciConnection | undefined> {
    const { traci, stay } = this.options;
    if (!traci) this.process = await SumoProcess.launch(this.options);
    const { host, port } = traci ?? { host: "127.0.0.1", port: this.process!.port };
    const deadlineMs = Date.now() + JOIN_TIMEOUT_MS;
    while (!this.stopped) {
      const connection = await TraciConnection.connect(host, port).catch(() => undefined);
      if (connection) return connection;
      if (this.process?.running === false) throw new TraciClosed("SUMO ended before it listened");
      if (stay) this.notifyOnce(`waiting for SUMO at ${host}:${port}; Ctrl-C stops`);
      else if (traci && Date.now() > deadlineMs) {
        throw new InputError(
          `no SUMO takes a client at ${host}:${port}. Start it with --remote-port ${port}, and with --num-clients 2 if a script of yours connects too; a run that has all its clients cannot be joined`,
        );
      }
      await sleep(40);
    }
    return undefined;
  }

  async *frames(): AsyncGenerator<Frame> {
    try {
      do yield* this.framesOfOneSumo();
      while (this.options.stay && !this.stopped);
    } finally {
      await this.stop();
    }
  }

  private async *framesOfOneSumo(): AsyncGenerator<Frame> {
    const { controller, order = DEFAULT_ORDER, stay, period, notify } = this.options;
    this.lastTimeS = undefined;
    try {
      const connection = await this.connect();
      this.connection = connection;
      if (!connection || this.stopped) return;
      await connection.sendOrThrow(command(COMMAND.setOrder, int32(FIRST_ORDER + order)));
      this.hasAnswered = true;
      const clients = await connection.option("num-clients");
      const others = Number(clients ?? (this.process ? 1 : 2)) - 1;
      if (others === 0 && period) this.notifyOnce("--period is ignored, since SUMO has no other client");
      const reading = new FrameReading(connection, controller, this.attributes, (text) => this.notifyOnce(text));
      if (others > 0) yield* this.framesBesideScript(connection, reading, others, clients !== undefined);
      else yield* this.framesAlone(connection, reading);
      await this.inspector.beforeStep();
      await connection.close();
    } catch (error) {
      if (!(error instanceof TraciClosed)) throw error;
      if (this.stopped) return;
      if (stay) return notify(closedMessage(this.lastTimeS));
      const failure = await this.process?.ended;
      throw new InputError(
        this.process ? `SUMO stopped: ${failure ?? "it closed the connection"}` : closedMessage(this.lastTimeS),
      );
    }
  }

  /** Returns a function that passes the episode's files to `onFiles`. */
  private async beginEpisode(connection: TraciConnection): Promise<() => Promise<void> | undefined> {
    this.episodes++;
    const net = await connection.option("net-file");
    // SUMO prints an error for each question that it refuses.
    const [additionals, meso] =
      net === undefined ? [] : [await connection.option("additional-files"), await connection.option("mesosim")];
    connection.isMesoscopic = meso === "true";
    if (connection.isMesoscopic) this.notifyOnce(MESO_WARNING);
    return () => this.options.onFiles?.({ net, additionals: additionals?.split(",").filter(Boolean) });
  }

  private finishFrame(frame: Frame): Frame {
    this.lastTimeS = frame.time;
    this.drivenVehicle.removeFrom(frame);
    this.process?.warnings.addTo(frame);
    if (this.episodes > 1) frame.run = String(this.episodes - 1);
    return frame;
  }

  /** Under TraCI, SUMO neither obeys its end time nor stops when empty. We stop where it would have. */
  private async *framesAlone(connection: TraciConnection, reading: FrameReading): AsyncGenerator<Frame> {
    const { end, runsAhead } = this.options;
    const stepper = new Stepper(connection, reading);
    const stepAndInspect = async () => {
      await this.inspector.beforeStep();
      await this.drivenVehicle.place(connection);
      const step = await stepper.step();
      await this.inspector.afterStep(connection, step.reader);
      return step;
    };
    const takeStep = () => {
      const step = stepAndInspect();
      // It is awaited in the next round, unless we stop first.
      step.catch(() => {});
      return step;
    };
    const reportFiles = await this.beginEpisode(connection);
    // SUMO works on its first step, which is its longest, while the net is read and sent.
    let ahead: ReturnType<typeof takeStep> | undefined = takeStep();
    await reportFiles();
    while (!this.stopped) {
      const step: Awaited<ReturnType<typeof takeStep>> = await (ahead ?? takeStep());
      const endS = end ?? step.endS;
      const isLast = endS === undefined ? step.empty : step.clockS >= endS;
      ahead = runsAhead && !isLast ? takeStep() : undefined;
      this.nextTimeS = ahead || isLast ? undefined : step.clockS;
      // SUMO is sent on its way first, and works while this step's answer is read.
      if (ahead) await nextTurn();
      yield this.finishFrame(step.reader.frame);
      if (isLast) return;
    }
  }

  /** The script decides how long SUMO runs, and what it loads. We leave in the step in which it does. */
  private async *framesBesideScript(
    connection: TraciConnection,
    reading: FrameReading,
    otherCount: number,
    reportsOptions: boolean,
  ): AsyncGenerator<Frame> {
    const { end, executeMove, period, stay } = this.options;
    this.notifyOnce("SUMO waits for all its clients, so a pause or a slow speed here holds your script too");
    const others = await OtherClients.watch(connection.ports, otherCount);
    if (!others)
      this.notifyOnce(
        "SUMO's other clients cannot be seen from this machine, and TraCI does not tell when they leave. Give --end with your script's last time, or SUMO runs on without it",
      );
    const observer = await Observer.start(connection, reading, reportsOptions, (text) => this.notifyOnce(text));
    let shownEpisode = -1;
    let emptySteps = 0;
    const isPastEnd = () => end !== undefined && observer.episode === shownEpisode && observer.clockS >= end;
    const seemsOver = async () => {
      if (end !== undefined) return isPastEnd();
      const reason = await observer.endReason();
      emptySteps = reason === "empty" ? emptySteps + 1 : 0;
      return reason === "end" || emptySteps > MAX_EMPTY_STEPS;
    };
    while (!this.stopped) {
      await this.inspector.beforeStep();
      if (!executeMove) await observer.awaitOthers();
      const connected = await others?.count(observer.clockS === end);
      if (connected === 0 && !stay) this.notifyOnce("the script has closed SUMO. If it starts another, give --stay");
      // If only some clients have left, the rest may all be bridges, which would wait for each other.
      if (connected === 0 || (connected !== otherCount && (await seemsOver()))) return;
      const isShown = !isPastEnd();
      await this.drivenVehicle.place(connection);
      const stepped = await observer.step(period);
      if (observer.sawEventSubscription && !period) this.notifyOnce(EVENT_SUBSCRIPTION_NOTICE);
      if (!stepped || !isShown) continue;
      if (shownEpisode !== observer.episode) await (await this.beginEpisode(connection))();
      shownEpisode = observer.episode;
      const reader = await observer.read();
      await this.inspector.afterStep(connection, reader);
      this.nextTimeS = reader.frame.time + observer.strideS(period);
      yield this.finishFrame(reader.frame);
    }
  }

  /** Leaves a joined SUMO running for its other clients, and ends one that we started. */
  async stop(): Promise<void> {
    this.stopped = true;
    if (!this.hasAnswered) this.process?.kill();
    await this.connection?.close();
    await this.process?.ended;
  }
}
