import type { Axis, Chart, ChartPanel, ChartSize } from "../../api/index.js";
import { EMPHASIS } from "./colors.js";
import { FONT_PX, widthOf } from "./markup.js";
import { type Tick, ticksOf } from "./ticks.js";

/** In pixels. */
export const MARGIN = 12;
export const ROW = 18;
export const SWATCH = 22;
export const WIDEST_NAME = 150;
const WIDEST_LEGEND_ENTRY = 320;
const SCALE_WIDTH = 84;
/** The width over the height at which a panel reads best. */
const BEST_ASPECT = { overTime: 3.3, other: 1.5 };

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where one panel's data is drawn. */
export class PanelFrame implements Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  constructor(
    readonly panel: ChartPanel,
    readonly xAxis: Axis,
    { left, top, width, height }: Rectangle,
    /** Whether no panel lies below it, so that it carries the x axis' numbers. */
    readonly isLowest: boolean,
    /** Pixels from its y axis' title to its left side. */
    readonly axisWidth: number,
    /** Pixels to its right, for the names of landmarks. */
    readonly besideWidth: number,
  ) {
    [this.left, this.top, this.width, this.height] = [left, top, Math.max(1, width), Math.max(1, height)];
  }

  get xTicks(): Tick[] {
    return ticksOf(this.xAxis, this.width / (this.xAxis.isClock ? 80 : 60));
  }

  get yTicks(): Tick[] {
    return yTicksOf(this.panel.y, this.height);
  }

  pixelX(x: number): number {
    return this.left + (this.width * (x - this.xAxis.from)) / (this.xAxis.to - this.xAxis.from);
  }

  pixelY(y: number): number {
    return this.top + (this.height * (this.panel.y.to - y)) / (this.panel.y.to - this.panel.y.from);
  }

  valueX(pixel: number): number {
    return this.xAxis.from + ((pixel - this.left) * (this.xAxis.to - this.xAxis.from)) / this.width;
  }

  valueY(pixel: number): number {
    return this.panel.y.to - ((pixel - this.top) * (this.panel.y.to - this.panel.y.from)) / this.height;
  }

  contains(x: number, y: number): boolean {
    return x >= this.left && x <= this.left + this.width && y >= this.top && y <= this.top + this.height;
  }
}

const yTicksOf = (axis: Axis, height: number) =>
  ticksOf(axis, Math.max(2.5, height / (axis.categories ? 14 : height > 300 ? 44 : 28)));

export interface Layout {
  frames: PanelFrame[];
  /** Pixels that the title may take. */
  titleWidth: number;
  /** Where each entry of the legend begins, and the pixels for its words. */
  legend: (Chart["legend"][number] & { x: number; y: number; room: number })[];
  scale?: Rectangle;
}

/** Beside the title if it fits there, and else in rows below it. */
function legendOf({ title, scale, emphasis, legend: given }: Chart, width: number): Layout["legend"] {
  const legend = scale && emphasis ? [...given, { label: emphasis.label, color: EMPHASIS }] : given;
  const rooms = legend.map(({ label }) => Math.min(WIDEST_LEGEND_ENTRY, widthOf(label)));
  const whole = rooms.reduce((sum, room) => sum + room + SWATCH + MARGIN, 0);
  const isBeside = 1.15 * widthOf(title) + whole + 3 * MARGIN < width;
  let [x, y] = isBeside ? [width - whole, ROW] : [MARGIN, 2 * ROW];
  return rooms.map((room, at) => {
    if (x > MARGIN && x + SWATCH + room > width) [x, y] = [MARGIN, y + ROW];
    const place = { ...legend[at]!, x, y, room };
    x += room + SWATCH + MARGIN;
    return place;
  });
}

const widest = (labels: string[]) => Math.min(WIDEST_NAME, Math.max(0, ...labels.map(widthOf)));

/** Panels go below each other on a page, and side by side in a wide strip. */
export function layOut(chart: Chart, size: ChartSize): Layout {
  const { panels, scale } = chart;
  const legend = legendOf(chart, size.width);
  const top = (legend.at(-1)?.y ?? ROW) + 4;
  const [width, height] = [size.width - MARGIN - (scale ? SCALE_WIDTH : 0), size.height - top - 2 * ROW];
  const isOverTime = panels.some(({ offsets }) => offsets.length > 0);
  const misfit = (count: number) => {
    const aspect = width / count / (height / Math.ceil(panels.length / count));
    const holes = count * Math.ceil(panels.length / count) - panels.length;
    return Math.abs(Math.log(aspect / BEST_ASPECT[isOverTime ? "overTime" : "other"])) + 0.7 * holes;
  };
  const columns = panels.reduce((best, _, at) => (misfit(at + 1) < misfit(best) ? at + 1 : best), 1);
  const [cellWidth, cellHeight] = [width / columns, height / Math.ceil(panels.length / columns)];
  const above = panels.some(({ title }) => title) ? ROW + 6 : MARGIN;
  const axisWidths = panels.map(
    ({ y }) => ROW + 8 + widest(yTicksOf(y, cellHeight - above - 4).map(({ label }) => label)),
  );
  const names = panels.flatMap(({ landmarks }) => landmarks.map(({ label }) => label));
  const beside = MARGIN + (names.length > 0 ? widest(names) + FONT_PX : chart.x.isClock ? ROW : 6);
  const frames = panels.map((panel, at) => {
    const axisWidth = Math.max(...axisWidths.filter((_, other) => other % columns === at % columns));
    const rectangle = {
      left: Math.round(MARGIN + (at % columns) * cellWidth + axisWidth),
      top: Math.round(top + Math.floor(at / columns) * cellHeight + above),
      width: Math.round(cellWidth - axisWidth - beside - (columns > 1 && names.length > 0 ? MARGIN : 0)),
      height: Math.round(cellHeight - above - 4),
    };
    return new PanelFrame(panel, chart.x, rectangle, at + columns >= panels.length, axisWidths[at]!, beside);
  });
  const { top: scaleTop = top, height: tallest = height } = frames[0] ?? {};
  return {
    frames,
    legend,
    titleWidth: size.width - 2 * MARGIN,
    scale: scale && { left: size.width - SCALE_WIDTH + 18, top: scaleTop, width: 10, height: tallest },
  };
}
