import type { ChartSize, PlotAnswer, PlotRequest } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import type { FoldContext } from "../fold.js";
import { Folding, type FoldSource } from "../folding.js";
import { csvOf, makePlot } from "./make-plot.js";
import type { Plot, PlotInput } from "./plot.js";
import type { PlotFold } from "./plot-fold.js";

/** An answer waits so long for the folds, and else tells how far they are. */
const WAIT_MS = 300;
/** After so long, work on a chart gives way to the page and the players. */
const SLICE_MS = 4;
/** So many sets of folds are kept, which serves a change of tab and back. */
const MOST_KEPT = 4;

export type PlotSource = FoldSource & Pick<PlotInput, "labelOf" | "originOf" | "origins">;

/** Makes plots of a run that has a timeline. It keeps their folds, so that zooming and growing cost no second reading. */
export class Plotter {
  private readonly kept = new Map<string, Folding<PlotFold>>();
  /** The request whose second pass is under way. Its route must hold still meanwhile, or a live run would outpace it. */
  private inSecondPass: string | undefined;
  private breathedAtMs = 0;

  constructor(private readonly source: PlotSource) {}

  private foldingOf<One extends PlotFold>(id: string, create: (context: FoldContext) => One): Folding<One> {
    const folding = this.kept.get(id) ?? new Folding(this.source, create);
    this.kept.delete(id);
    this.kept.set(id, folding);
    if (this.kept.size > MOST_KEPT) this.kept.delete(this.kept.keys().next().value!);
    // An id is only ever given with one kind of fold.
    return folding as Folding<One>;
  }

  private breathe(): Promise<void> | undefined {
    if (performance.now() < this.breathedAtMs + SLICE_MS) return undefined;
    return this.source.breathe().then(() => {
      this.breathedAtMs = performance.now();
    });
  }

  /** `onProgress` is told the share of the reading that is done after each wait, and says whether to wait on. */
  private inputFor(request: PlotRequest, onProgress: (share: number, isPassDone: boolean) => boolean): PlotInput {
    const { source } = this;
    const subject = JSON.stringify([request.kind, request.route, request.follow]);
    const passes = request.kind !== "vehicle" && request.follow?.length ? 2 : 1;
    let pass = 0;
    return {
      labelOf: (clock) => source.labelOf(clock),
      originOf: (controller) => source.originOf(controller),
      origins: source.origins,
      breathe: () => this.breathe(),
      read: async (id, create) => {
        const isLast = ++pass === passes;
        const isHeld = !isLast && this.inSecondPass === subject && this.kept.has(id);
        const folding = this.foldingOf(id, create);
        for (let waits = !isHeld; waits; ) {
          await folding.advance(WAIT_MS);
          const { progress } = folding;
          waits = onProgress((pass - 1 + progress) / passes, progress === 1) && progress < 1;
          if (!waits && !isLast && progress < 1) throw new InputError("the route is not known yet");
          if (isLast) this.inSecondPass = progress < 1 ? subject : undefined;
        }
        return folding.folds.map(([, fold]) => fold);
      },
    };
  }

  /** The plot as far as the run has been read. The reading stops soon after the last of these calls. */
  async answer(request: PlotRequest, size: ChartSize): Promise<PlotAnswer> {
    const { timeline } = this.source;
    const runs = timeline.episodes
      .filter(({ hasVehicles }) => hasVehicles)
      .map(({ clock }) => this.source.labelOf(clock));
    let [progress, isRead] = [1, true];
    const input = this.inputFor(request, (share, isPassDone) => {
      [progress, isRead] = [share, isPassDone];
      return false;
    });
    try {
      const { chart, notes, route } = await makePlot(request, input);
      return { chart: await chart(size), progress, notes: progress < 1 ? [] : notes, route, runs };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A vehicle that has not been seen so far may yet come.
      return isRead ? { progress: 1, fault: error.message, notes: [], runs } : { progress, notes: [], runs };
    }
  }

  /** Reads all that there is first. */
  whole(request: PlotRequest, onProgress?: (share: number) => void): Promise<Plot> {
    this.inSecondPass = undefined;
    return makePlot(
      request,
      this.inputFor(request, (share) => {
        onProgress?.(share);
        return true;
      }),
    );
  }

  async csv(request: PlotRequest): Promise<Uint8Array> {
    const parts: string[] = [];
    for (const part of csvOf(await this.whole(request))) {
      parts.push(part);
      await this.breathe();
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  }
}
