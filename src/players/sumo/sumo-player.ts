import { setTimeout as sleep } from "node:timers/promises";
import { type Frame, InputError } from "../../protocol/index.js";
import { type LaunchOptions, SumoProcess } from "./launch.js";
import { TraciClosed, TraciConnection } from "./traci/connection.js";
import { Guest } from "./traci/guest.js";
import { Stepper, type SumoStep } from "./traci/stepper.js";
import { COMMAND, command, int32 } from "./traci/wire.js";

export interface SumoPlayerOptions extends LaunchOptions {
  controller: string;
  /** Joins this SUMO, and starts none. */
  traci?: { host: string; port: number };
  /** Our place among SUMO's clients. */
  order?: number;
  /** Seconds on SUMO's clock. It beats the configuration's end. */
  end?: number;
  /** Has SUMO work on the next step while the last is being published. */
  runsAhead?: boolean;
  /** Told SUMO's net file if SUMO tells it, at the start and after each `load`. */
  onNet?(path: string | undefined): Promise<void>;
}

/** Behind the orders that scripts usually take, so that we see what they did in a step. */
const DEFAULT_ORDER = 99;
const JOIN_PATIENCE_MS = 20_000;
/**
 * TraCI does not tell when the other clients have left. So beside them, a run that seems over is stepped on unseen
 * for a while: a script may yet load the next run, or add vehicles to an empty net.
 */
const GRACE_STEPS = { pastEnd: 2, empty: 3600 };

/** A running SUMO as a stream of frames. Taking a frame makes SUMO step. */
export class SumoPlayer {
  /** Takes the `drive` command. */
  readonly guest = new Guest();
  private process: SumoProcess | undefined;
  private connection: TraciConnection | undefined;
  private stopped = false;

  constructor(private readonly options: SumoPlayerOptions) {}

  private async connect(): Promise<TraciConnection | undefined> {
    const { traci } = this.options;
    if (!traci) this.process = await SumoProcess.launch(this.options);
    const { host, port } = traci ?? { host: "127.0.0.1", port: this.process!.port };
    const giveUpAt = Date.now() + JOIN_PATIENCE_MS;
    while (!this.stopped) {
      const connection = await TraciConnection.connect(host, port).catch(() => undefined);
      if (connection) return connection;
      if (this.process?.running === false) throw new TraciClosed("SUMO ended before it listened");
      if (traci && Date.now() > giveUpAt) {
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
      this.connection = await this.connect();
      if (!this.connection || this.stopped) return;
      await this.connection.demand(command(COMMAND.setOrder, int32(this.options.order ?? DEFAULT_ORDER)));
      yield* this.run(new Stepper(this.connection, this.options.controller));
    } catch (error) {
      if (!(error instanceof TraciClosed)) throw error;
      if (this.stopped) return;
      const words = await this.process?.ended;
      const hint =
        "SUMO closed the connection. If a script of yours is its other client, that must call traci.setOrder() first, and traci.close() at its end";
      throw new InputError(this.process ? `SUMO stopped: ${words ?? "it closed the connection"}` : hint);
    } finally {
      await this.stop();
    }
  }

  private async *run(stepper: Stepper): AsyncGenerator<Frame> {
    const { notify, onNet, end } = this.options;
    const shared = Number((await stepper.option("num-clients")) ?? (this.process ? 1 : 2)) > 1;
    if (shared) notify("SUMO waits for all its clients, so a pause or a slow speed here holds your script too");
    const net = await stepper.option("net-file");
    let runs = 0;
    let unseen: Frame[] = [];
    let seemedOver = false;
    const takeStep = async () => {
      await this.guest.place(this.connection!);
      const step = await stepper.step();
      this.guest.hideIn(step.frame);
      return step;
    };
    const stepAhead = () => {
      const step = takeStep();
      // It is awaited in the next round, unless we stop first.
      step.catch(() => {});
      return step;
    };
    // SUMO works on its first step, which is its longest, while the net is read and sent.
    let ahead: Promise<SumoStep> | undefined = stepAhead();
    await onNet?.(net);
    while (!this.stopped) {
      const step: SumoStep = await (ahead ?? takeStep());
      const over = this.whyOver(step);
      // Alone with SUMO, nobody else can make a run go on that seems over.
      const isLast = (end !== undefined && step.clockS >= end) || (over !== undefined && !shared);
      ahead = this.options.runsAhead && !shared && !isLast ? stepAhead() : undefined;
      if (step.reloaded) {
        runs++;
        unseen = [];
        await onNet?.(await stepper.option("net-file"));
      }
      if (runs > 0) step.frame.run = String(runs);
      unseen.push(step.frame);
      if (!over || !seemedOver || step.reloaded) yield* unseen.splice(0);
      if (isLast || (over && unseen.length >= GRACE_STEPS[over])) return;
      seemedOver = over !== undefined;
    }
  }

  /** Under TraCI, SUMO neither obeys its end time nor stops when empty. We stop where it would have. */
  private whyOver({ clockS, endS, empty }: SumoStep): keyof typeof GRACE_STEPS | undefined {
    if (this.options.end !== undefined) return undefined;
    if (endS !== undefined) return clockS >= endS ? "pastEnd" : undefined;
    return empty ? "empty" : undefined;
  }

  /** Leaves a joined SUMO running for its other clients, and ends one that we started. */
  async stop(): Promise<void> {
    this.stopped = true;
    if (this.connection) await this.connection.close();
    else this.process?.kill();
    await this.process?.ended;
  }
}
