import { computed, effect, signal } from "@preact/signals";
import { messageOf } from "../../../src/frame/index.js";
import type { Point } from "../../scene/index.js";
import { awaitPoints } from "../await-points.js";
import { runSource } from "../host-link.js";
import type { Session } from "../session.js";
import type { PlotChoices } from "./plot-choices.js";

/** A click may miss a road by so many CSS pixels. */
const TOLERANCE_PX = 8;

/** Takes two clicks on the road, and makes the way between them the plot's route. */
export class RoutePicker {
  /** Those clicked so far. Undefined unless it is waiting for one. */
  readonly points = signal<readonly Point[] | undefined>(undefined);
  /** Why the last two gave no route. */
  readonly fault = signal<string | undefined>(undefined);

  constructor(
    private readonly session: Session,
    private readonly choices: PlotChoices,
  ) {
    const opening = computed(() => session.state.value?.opening);
    const [take, stop] = [(point: Point) => void this.take(point), () => this.stop()];
    effect(() => this.points.value && awaitPoints(session, take, stop));
    effect(() => {
      choices.kind.value;
      choices.course.value;
      opening.value;
      stop();
    });
  }

  start(): void {
    this.points.value = [];
    this.fault.value = undefined;
  }

  stop(): void {
    this.points.value = this.fault.value = undefined;
  }

  private async take(end: Point): Promise<void> {
    const { stage, playback, state } = this.session;
    const [start] = this.points.value ?? [];
    this.points.value = start ? undefined : [end];
    if (!start) return;
    const [opening, tolerance] = [state.value?.opening, TOLERANCE_PX * stage.metresPerPixel()];
    try {
      const { edges, distance } = await runSource("POST route", {
        body: { start: [start[0], start[1]], end: [end[0], end[1]], tolerance, at: playback.time.value },
      });
      if (opening === state.value?.opening) this.choices.setCourse({ route: edges, distance });
    } catch (error) {
      this.fault.value = messageOf(error);
    }
  }
}
