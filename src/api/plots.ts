import * as z from "zod";

export const PLOT_KINDS = ["time-space", "vehicle", "fundamental"] as const;
export type PlotKind = (typeof PLOT_KINDS)[number];

const range = z.tuple([z.number(), z.number()]);

/** What to plot. The fields are the flags of `roadstage plot`. */
export const plotRequestSchema = z.object({
  kind: z.enum(PLOT_KINDS),
  /** Edges in the order driven. Without it, the route is that of the first of `follow`. */
  route: z.array(z.string()).min(1).optional(),
  /** Each is a vehicle's name, `LABEL/NAME` or `CONTROLLER/NAME`, and so is `against`. */
  follow: z.array(z.string()).optional(),
  against: z.string().optional(),
  values: z.array(z.string()).optional(),
  /** The label of the one run or episode that is wanted. */
  run: z.string().optional(),
  /** On each episode's own clock. `to` is exclusive. */
  from: z.number().optional(),
  to: z.number().optional(),
  /** The part of an axis that is shown: metres along the route, and veh/km. */
  distance: range.optional(),
  density: range.optional(),
  /** Seconds that each point of a fundamental diagram stands for. */
  period: z.number().positive().optional(),
});
export type PlotRequest = z.output<typeof plotRequestSchema>;

/** In CSS pixels. */
export const chartSizeSchema = z.object({ width: z.number().min(1).max(8192), height: z.number().min(1).max(8192) });
export type ChartSize = z.output<typeof chartSizeSchema>;

export interface Axis {
  /** With its unit. */
  title: string;
  from: number;
  to: number;
  /** Its ends when it is not zoomed. */
  whole?: [from: number, to: number];
  /** Its seconds are written as a time of day. */
  isClock?: boolean;
  /** Texts that stand at 0, 1, 2… in place of numbers. */
  categories?: string[];
}

/** A line, or with `times` a cloud of points. */
export interface Trace {
  label: string;
  /** Of the vehicle that it stands for. */
  key?: string;
  /** Seconds from its episode's clock to the scene's. */
  offset: number;
  x: number[];
  y: number[];
  /** One colour, or for each point the value on the chart's scale of the piece that ends there. */
  color: string | number[];
  times?: number[];
}

export type SignalAspect = "red" | "amber" | "green";

/** A signal's state at its stop line, for a span of time. */
export interface Band {
  y: number;
  from: number;
  to: number;
  aspect: SignalAspect;
}

export interface ChartPanel {
  title?: string;
  y: Axis;
  traces: Trace[];
  bands: Band[];
  /** Places along the y axis. Where their names would overlap, the earlier in the list is written. */
  landmarks: { y: number; label: string }[];
  /** Points that are pointed out, such as a least value. */
  marks: { x: number; y: number; label: string; color: string }[];
  /** Where x is a time: the seconds from it to the scene's clock, for each episode in the panel. */
  offsets: number[];
  /** What it says while it has nothing to show. */
  emptyText: string;
}

/** All that is drawn, in the units of its axes. The panels share the x axis. */
export interface Chart {
  title: string;
  x: Axis;
  panels: ChartPanel[];
  legend: { label: string; color: string }[];
  /** For lines that are coloured by a value. */
  scale?: Axis & { isClipped: boolean };
  /** The vehicle whose line stands out. */
  emphasis?: { key: string; label: string };
}

export interface PlotAnswer {
  /** From 0 to 1. Below 1, the work goes on for as long as the page keeps asking. */
  progress: number;
  /** As far as the run has been read. */
  chart?: Chart;
  /** Why there is none. */
  fault?: string;
  notes: string[];
  /** The labels that `run` may name. */
  runs: string[];
  /** With no edges, it is a vehicle's own path. `line` has [x, y, z] on the drawn road. */
  route?: { edges: string[]; line: number[][] };
}

/** A way between two points: its edges, and the metres along them at which the points lie. */
export interface PickedRoute {
  edges: string[];
  distance: [number, number];
}
