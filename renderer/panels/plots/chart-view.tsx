import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  drawChart,
  formatOnAxis,
  layOut,
  nearestOnTraces,
  type PanelFrame,
  type TracePoint,
} from "../../../src/analysis/index.js";
import type { Axis, Chart, ChartSize } from "../../../src/api/index.js";
import type { Session } from "../../session/session.js";
import { useSession } from "../controls.js";
import { type Range, rangeOf, scaled, zoomTo } from "./zooming.js";

/** In CSS pixels: how far a click may miss a line, and from where a press is a drag. */
const [REACH_PX, DRAG_PX] = [7, 6];
const ZOOM_PER_WHEEL_PX = 0.002;

interface Pixel {
  x: number;
  y: number;
}

const styleOf = ({ x, y }: { x: Range; y: Range }) => ({
  left: `${x[0]}px`,
  top: `${y[0]}px`,
  width: `${x[1] - x[0]}px`,
  height: `${y[1] - y[0]}px`,
});

/** On the run's time. It has a layer of its own, so that moving it does not draw the lines again. */
function Cursor({ frame }: { frame: PanelFrame }) {
  const time = useSession().playback.time.value;
  const x = frame.panel.offsets
    .map((offset) => frame.pixelX(time - offset))
    .find((at) => frame.contains(at, frame.top));
  if (x === undefined) return null;
  return (
    <i class="time-cursor" style={{ height: `${frame.height}px`, transform: `translate(${x}px, ${frame.top}px)` }} />
  );
}

function withUnit(axis: Axis, value: number): string {
  const unit = axis.isClock ? undefined : /\((.+)\)$/.exec(axis.title)?.[1];
  return formatOnAxis(axis, value, (axis.to - axis.from) / 200) + (unit ? ` ${unit}` : "");
}

function Tip({
  frame,
  point: { trace, x, y, index },
  size,
}: {
  frame: PanelFrame;
  point: TracePoint;
  size: ChartSize;
}) {
  const [left, top] = [frame.pixelX(x), frame.pixelY(y)];
  const parts = [withUnit(frame.xAxis, x), withUnit(frame.panel.y, y)];
  if (typeof trace.color !== "string") parts.push(`${Math.round(trace.color[index]!)} km/h`);
  return (
    <div class={left > size.width / 2 ? "tip before" : "tip"} style={{ transform: `translate(${left}px, ${top}px)` }}>
      <span>
        <b>{trace.label}</b> {parts.join(" · ")}
      </span>
    </div>
  );
}

/** Selects the vehicle whose line is at a pixel, and goes to that time. */
function goTo(session: Session, frame: PanelFrame, { x, y }: Pixel): void {
  const point = nearestOnTraces(frame, x, y, REACH_PX);
  const offset = point?.trace.offset ?? frame.panel.offsets[0];
  if (offset === undefined) return;
  const time = point?.trace.times?.[point.index] ?? point?.x ?? frame.valueX(x);
  const { start = 0, end = 0 } = session.state.value?.range ?? {};
  session.playback.seek(Math.max(start, Math.min(end, Math.round(time * 1000) / 1000 + offset)));
  if (point?.trace.key) session.select(point.trace.key);
}

/** A chart that is zoomed with the mouse, and on which a click goes to a vehicle and a time. */
export function ChartView({ chart, size }: { chart: Chart; size: ChartSize }) {
  const session = useSession();
  const { choices } = session.plots;
  const drawing = useRef<HTMLDivElement>(null);
  const { frames } = useMemo(() => layOut(chart, size), [chart, size]);
  useLayoutEffect(() => {
    const svg = new DOMParser().parseFromString(drawChart(chart, size), "image/svg+xml").documentElement;
    drawing.current?.replaceChildren(svg);
  }, [chart, size]);
  const pointer = useSignal<Pixel | undefined>(undefined);
  const press = useSignal<(Pixel & { frame: PanelFrame; pans: boolean }) | undefined>(undefined);

  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { left, top } = drawing.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const frameAt = ({ x, y }: Pixel) => frames.find((frame) => frame.contains(x, y));
  const zoom = (x: Range, y: Range) =>
    choices.setZoom(zoomTo(choices.kind.value, chart, x, y, choices.course.value?.distance));
  /** What a drag has marked. One that is flat or upright leaves the other axis whole. */
  const boxOf = ({ frame, ...start }: Pixel & { frame: PanelFrame }, end: Pixel) => {
    const side = (a: number, b: number, first: number, length: number, isFree: boolean): Range =>
      isFree && Math.abs(a - b) >= 2 * DRAG_PX
        ? [Math.max(first, Math.min(a, b)), Math.min(first + length, Math.max(a, b))]
        : [first, first + length];
    if (Math.hypot(end.x - start.x, end.y - start.y) < DRAG_PX) return undefined;
    return {
      x: side(start.x, end.x, frame.left, frame.width, true),
      y: side(start.y, end.y, frame.top, frame.height, choices.kind.value === "time-space"),
    };
  };

  const onPointerDown = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    const frame = frameAt(pixel);
    if (!frame) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointer.value = pixel;
    press.value = { ...pixel, frame, pans: event.button !== 0 || event.shiftKey };
  };
  const onPointerMove = (event: PointerEvent) => {
    const [pixel, start] = [pixelOf(event), press.value];
    pointer.value = pixel;
    if (!start?.pans) return;
    const { frame } = start;
    const [byX, byY] = [frame.valueX(start.x) - frame.valueX(pixel.x), frame.valueY(start.y) - frame.valueY(pixel.y)];
    zoom([frame.xAxis.from + byX, frame.xAxis.to + byX], [frame.panel.y.from + byY, frame.panel.y.to + byY]);
  };
  const onPointerUp = (event: PointerEvent) => {
    const start = press.value;
    press.value = undefined;
    if (!start || start.pans) return;
    const { frame } = start;
    const box = boxOf(start, pixelOf(event));
    if (box) zoom([frame.valueX(box.x[0]), frame.valueX(box.x[1])], [frame.valueY(box.y[1]), frame.valueY(box.y[0])]);
    else goTo(session, frame, start);
  };
  const onWheel = (event: WheelEvent) => {
    const pixel = pixelOf(event);
    const frame = frameAt(pixel);
    if (!frame) return;
    event.preventDefault();
    // With Shift, a browser reports the wheel as turning sideways.
    const factor = Math.exp(ZOOM_PER_WHEEL_PX * (event.deltaY || event.deltaX));
    const [x, y] = [rangeOf(frame.xAxis), rangeOf(frame.panel.y)];
    if (event.shiftKey) zoom(x, scaled(y, frame.valueY(pixel.y), factor));
    else zoom(scaled(x, frame.valueX(pixel.x), factor), y);
  };
  const follow = () => session.selected.value && session.setCamera(session.camera.value, session.selected.value);

  const [pixel, start] = [pointer.value, press.value];
  const box = pixel && start && !start.pans && boxOf(start, pixel);
  const hovered = pixel && !start && frameAt(pixel);
  const point = hovered && nearestOnTraces(hovered, pixel.x, pixel.y, REACH_PX);
  return (
    <div
      class={point ? "chart on-line" : "chart"}
      role="img"
      aria-label={chart.title}
      {...{ onPointerDown, onPointerMove, onPointerUp, onWheel }}
      onPointerLeave={() => (pointer.value = undefined)}
      onPointerCancel={() => (press.value = undefined)}
      onContextMenu={(event) => event.preventDefault()}
      onDblClick={follow}
    >
      <div ref={drawing} class="drawing" />
      {frames.map((frame, at) => (
        <Cursor key={at} frame={frame} />
      ))}
      {box && <i class="zoom-box" style={styleOf(box)} />}
      {point && <Tip frame={hovered} point={point} size={size} />}
    </div>
  );
}
