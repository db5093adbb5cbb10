import { computed, effect } from "@preact/signals";
import type { Chart, PlotRequest } from "../../../src/api/index.js";
import { nameOfKey, type Shape } from "../../../src/frame/index.js";
import { boundsOf } from "../../../src/road/index.js";
import type { Point } from "../../scene/index.js";
import { downloadBlob, stemOf } from "../downloads.js";
import type { Session } from "../session.js";
import { steady } from "../steady.js";
import { PlotChoices } from "./plot-choices.js";
import { PlotFeed } from "./plot-feed.js";
import { type PlotFormat, plotCommand, plotFile } from "./plot-files.js";
import { RoutePicker } from "./route-picker.js";

/** Another colour than the selected vehicle's own way. */
const ROUTE_COLOR = "#e05cf0";
/** The camera shows this share of a route's size around it, and at least so many metres. */
const SURROUNDINGS = { share: 0.1, leastM: 30 };

const dot = (point: readonly number[]): Shape => ({
  kind: "circle",
  points: [[...point]],
  radius: 1.4,
  color: ROUTE_COLOR,
});

/** The plots' part of the page's state. */
export class Plots {
  readonly choices: PlotChoices;
  readonly feed: PlotFeed;
  readonly picker: RoutePicker;

  /** The selected vehicle, if it has a line in the chart. */
  private readonly emphasis = computed((): Chart["emphasis"] => {
    const key = this.session.selected.value;
    const { panels = [] } = this.feed.answer.value?.chart ?? {};
    const isDrawn = key && panels.some(({ traces }) => traces.some((trace) => trace.key === key));
    return isDrawn ? { key, label: nameOfKey(key) } : undefined;
  });

  /** With the zoom applied at once: the host's answer to it only adds detail. */
  readonly chart = computed((): Chart | undefined => {
    const { chart } = this.feed.answer.value ?? {};
    if (!chart) return undefined;
    const { from = chart.x.from, to = chart.x.to, density, distance } = this.choices.zoom.value ?? {};
    return {
      ...chart,
      x: { ...chart.x, from: density?.[0] ?? from, to: density?.[1] ?? to },
      panels: chart.panels.map((panel) =>
        distance ? { ...panel, y: { ...panel.y, from: distance[0], to: distance[1] } } : panel,
      ),
      emphasis: this.emphasis.value ?? chart.emphasis,
    };
  });

  constructor(private readonly session: Session) {
    this.choices = new PlotChoices(session);
    this.feed = new PlotFeed(session, this.choices);
    this.picker = new RoutePicker(session, this.choices);
    const line = steady(() => (this.feed.size.value && this.feed.answer.value?.route?.line) || []);
    effect(() => {
      const [points, clicked] = [line.value, this.picker.points.value];
      const route: Shape[] =
        points.length > 1 ? [{ kind: "line", points, color: ROUTE_COLOR, width: 0.8 }, dot(points[0]!)] : [];
      session.stage.setMarks("plot", clicked ? clicked.map(dot) : route);
    });
  }

  /** Brings the camera to the route. */
  showRoute(): void {
    const line = this.feed.answer.value?.route?.line ?? [];
    if (line.length === 0) return;
    const { minX, minY, maxX, maxY } = boundsOf([Float64Array.from(line.flat())]);
    const room = Math.max(SURROUNDINGS.leastM, SURROUNDINGS.share * Math.hypot(maxX - minX, maxY - minY));
    const { session } = this;
    session.setCamera(session.camera.peek() === "top" ? "top" : "overview");
    session.stage.frame(line.flatMap(([x = 0, y = 0, z = 0]) => [-room, room].map((by): Point => [x + by, y + by, z])));
  }

  /** The selected vehicle's line, where a command can make it stand out too: along edges, and not along another's path. */
  private get repeatableEmphasis(): Chart["emphasis"] {
    const isAlongEdges = this.choices.kind.value === "time-space" && this.feed.answer.value?.route?.edges.length;
    return isAlongEdges ? this.emphasis.value : undefined;
  }

  private fileNameOf(format: PlotFormat): string {
    return `${stemOf(this.session)}-${this.choices.kind.value}.${format}`;
  }

  async save(request: PlotRequest, format: PlotFormat): Promise<void> {
    const name = this.fileNameOf(format);
    downloadBlob(await plotFile(request, format, this.repeatableEmphasis), name);
  }

  command(request: PlotRequest): Promise<{ line: string; notes: string[] }> {
    const { key } = this.repeatableEmphasis ?? {};
    const emphasised = key ? { route: this.feed.answer.value?.route?.edges, follow: [this.choices.nameOf(key)] } : {};
    return plotCommand({ ...request, ...emphasised }, this.fileNameOf("svg"));
  }
}
