import {
  Distribution,
  datReader,
  type OpenScenario,
  readOpenScenario,
  SumoTypes,
  type Variant,
} from "../../formats/index.js";
import { type Frame, InputError, printed } from "../../frame/index.js";
import { EsminiArguments } from "./arguments.js";
import { fillStandstills, limitFrameRate } from "./frame-rate.js";
import { findEsmini } from "./launch.js";
import { RecordedRun } from "./recorded-run.js";

export interface EsminiPlayerOptions {
  controller: string;
  /** A scenario, or a parameter distribution. */
  scenario: string;
  /** The program, or its folder. By default, from ESMINI_HOME or PATH. */
  esmini?: string;
  esminiArguments?: readonly string[];
  /** Seconds on esmini's clock, at which each variant is stopped. */
  end?: number;
  /** Nothing slows it down, so a scenario that does not end by itself must be stopped. */
  flatOut?: boolean;
  /** Called with each variant's scenario before it runs. It may return a function that moves each frame onto its road. */
  onScenario(scenario: OpenScenario): Promise<((frame: Frame) => void) | undefined>;
  onVariant?(label: string): void;
  notify(message: string): void;
}

const DEFAULT_STEP_S = 0.05;
/** Past this, and past the time that the scenario's stop trigger names, it is taken to be endless. */
const MAX_RUN_S = 3600;
/** For how long frames are still given after `stop`. The rest is discarded, so that esmini can end before it is killed. */
const DRAIN_TIMEOUT_MS = 3000;
const SERVER_OPTIONS = ["--server", "--player_server"];

/** Runs esmini on a scenario, or on each variant of a distribution in turn, and follows its recording. */
export class EsminiPlayer {
  /** Whether the present run is in real time. Otherwise esmini takes fixed steps, and waits for us. */
  isRealTime = false;
  private run: RecordedRun | undefined;
  private stopped = false;
  private drainTimedOut = false;

  private constructor(
    private readonly program: string,
    private readonly given: EsminiArguments,
    private readonly scenario: string,
    private readonly distribution: Distribution | undefined,
    private readonly options: EsminiPlayerOptions,
  ) {}

  /** esmini is started when the first frame is asked for. */
  static async open(options: EsminiPlayerOptions): Promise<EsminiPlayer> {
    const given = new EsminiArguments(options.esminiArguments ?? []);
    const opened = await Distribution.read(options.scenario);
    const distribution = given.distribution ? await Distribution.read(given.distribution) : opened;
    if (given.distribution && !distribution)
      throw new InputError(`${given.distribution}: this is not a parameter distribution`);
    const scenario = opened?.scenario ?? options.scenario;
    return new EsminiPlayer(findEsmini(options.esmini), given, scenario, distribution, options);
  }

  async *frames(): AsyncGenerator<Frame> {
    const { distribution } = this;
    const { notify, onVariant } = this.options;
    if (!distribution) return yield* this.framesOf(undefined);
    const [first, last] = this.given.variantRange(distribution.count);
    let failures = 0;
    for (let index = first; index <= last && !this.stopped; index++) {
      const variant = distribution.variant(index);
      onVariant?.(variant.label);
      try {
        yield* this.framesOf(variant);
      } catch (error) {
        if (!(error instanceof InputError) || first === last) throw error;
        failures++;
        notify(`variant ${index + 1} failed, and the next one runs: ${error.message}`);
      }
    }
    if (failures > 0) throw new InputError(`${failures} of its ${distribution.count} variants failed`);
  }

  private argumentsFor(variant: Variant | undefined): string[] {
    const { given } = this;
    return [
      ...["--osc", this.scenario, "--headless"],
      ...(variant ? ["--param_dist", this.distribution!.path, "--param_permutation", String(variant.index)] : []),
      ...(this.isRealTime || given.has("--fixed_timestep") ? [] : ["--fixed_timestep", String(DEFAULT_STEP_S)]),
      // esmini would otherwise overwrite a log.txt in the user's folder.
      ...(given.has("--logfile_path") ? [] : ["--disable_log"]),
      ...given.passedOn,
    ];
  }

  /** What gives esmini input from outside while it runs, if anything does. */
  private outsideInputOf({ outsideController }: OpenScenario): string | undefined {
    const { given } = this;
    const controller = given.has("--disable_controllers") ? undefined : outsideController;
    return controller ?? SERVER_OPTIONS.find((option) => given.has(option));
  }

  private async *framesOf(variant: Variant | undefined): AsyncGenerator<Frame> {
    const { given, program } = this;
    const { notify, onScenario } = this.options;
    const searchPaths = given.valuesOf("--path");
    const scenario = await readOpenScenario(this.scenario, notify, { values: variant?.values, searchPaths });
    const place = await onScenario(scenario);
    const outside = this.outsideInputOf(scenario);
    this.isRealTime = outside !== undefined && !given.has("--fixed_timestep");
    if (this.isRealTime)
      notify(`${outside} takes input from outside, so esmini runs by the clock, and cannot be paused or sped up`);
    const variantSuffix = variant?.suffix ?? "";
    const run = await RecordedRun.start({
      ...{ program, variantSuffix },
      esminiArguments: this.argumentsFor(variant),
      copyPath: given.recordingPath(this.scenario, variantSuffix),
      isRealTime: this.isRealTime,
      mayBeEndless: scenario.stopTimeS === undefined && outside === undefined,
    });
    this.run = run;
    try {
      const frames = this.untilEnd(
        fillStandstills(this.read(run, scenario), () => this.stopped || run.stopReason === "standstill"),
        run,
        scenario,
      );
      for await (const frame of this.isRealTime ? limitFrameRate(frames) : frames) {
        place?.(frame);
        run.addWarningsTo(frame);
        yield variant ? Object.assign(frame, { run: String(variant.index + 1), runLabel: variant.label }) : frame;
      }
    } finally {
      await run.close();
    }
  }

  private async *read(run: RecordedRun, { types }: OpenScenario): AsyncGenerator<Frame> {
    const { controller, notify } = this.options;
    const source = this.stopped ? undefined : await run.source(controller);
    const context = { road: async () => undefined, sumoTypes: new SumoTypes(), entityTypes: types };
    const warnings: string[] = [];
    let readError = source ? undefined : "it has recorded nothing";
    try {
      for await (const item of source ? datReader.read(source, context) : []) {
        if (this.drainTimedOut) return;
        if (item.kind === "frame") yield item.frame;
        else if (item.kind === "warning") warnings.push(item.message);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      readError = error.message;
    }
    if (this.stopped) return;
    const failure = (await run.failure) ?? readError;
    if (failure) throw new InputError(`esmini stopped: ${failure}`);
    for (const warning of warnings) notify(`esmini's recording: ${warning}`);
  }

  /** Ends a run at the user's time, or where it turns out to be endless. */
  private async *untilEnd(
    frames: AsyncIterable<Frame>,
    run: RecordedRun,
    scenario: OpenScenario,
  ): AsyncGenerator<Frame> {
    const { end, flatOut, notify } = this.options;
    const isCapped = flatOut && end === undefined && !this.isRealTime;
    const endS = isCapped ? Math.max(MAX_RUN_S, 2 * (scenario.stopTimeS ?? 0)) : (end ?? Number.POSITIVE_INFINITY);
    let timeS: number | undefined;
    for await (const frame of frames) {
      timeS = frame.time;
      yield frame;
      if (timeS < endS) continue;
      if (isCapped)
        notify(`the scenario has not ended after ${endS} s, and is stopped there; --end gives another time`);
      return;
    }
    const at = `${printed(timeS ?? 0)} s`;
    if (run.stopReason === "standstill")
      notify(`nothing moves after ${at}, and the scenario does not end, so it is stopped`);
    if (run.stopReason === "size") notify(`esmini's recording has reached its size limit, and ends at ${at}`);
  }

  /** Signals esmini to end. `frames` goes on with the steps that were still in its buffer, and then ends. */
  async stop(): Promise<void> {
    this.stopped = true;
    setTimeout(() => {
      this.drainTimedOut = true;
      void this.run?.close();
    }, DRAIN_TIMEOUT_MS).unref();
    await this.run?.stop();
  }
}
