import { RANK, type Street } from "../../../src/road/index.js";
import type { Stage } from "../../scene/index.js";
import type { Pen } from "./pen.js";

// All in CSS pixels.
/** A street may stray this far from the line on which its name is written. */
const MOST_STRAY = 4;
const CLEARANCE = 8;
const REPEAT_AFTER = 520;
const BORDER = 14;
const MOST_NAMES = 90;
/** From how many metres to a pixel a street of each rank goes unnamed. */
const NAMED_UP_TO_M = [60, 25, 8, 2.5, 0.8, 0];
/** Half a carriageway, which a name keeps clear of, as it does of the vehicles' marks. */
const HALF_ROAD_M = 4.5;

interface Dot {
  x: number;
  y: number;
}

const gapOf = (a: Dot, b: Dot) => Math.hypot(b.x - a.x, b.y - a.y);

/** The street on screen, as runs that are nearly straight, the longest first. */
function straightRuns(stage: Stage, { points }: Street): [Dot, Dot][] {
  const runs: [Dot, Dot][] = [];
  let run: Dot[] = [];
  const close = () => run.length > 1 && runs.push([run[0]!, run.at(-1)!]);
  for (let at = 0; at < points.length; at += 3) {
    const dot = stage.project(points[at]!, points[at + 1]!, points[at + 2]!);
    const from = run[0];
    const strays = ({ x, y }: Dot) =>
      Math.abs((dot!.x - from!.x) * (y - from!.y) - (dot!.y - from!.y) * (x - from!.x)) >
      MOST_STRAY * gapOf(from!, dot!);
    if (!dot || run.some(strays)) {
      close();
      run = dot ? run.slice(-1) : [];
    }
    if (dot) run.push(dot);
  }
  close();
  return runs.sort((a, b) => gapOf(...b) - gapOf(...a));
}

/** The part of a run that lies within the picture's border, if there is one. */
function clipped([from, to]: [Dot, Dot], width: number, height: number): [Dot, Dot] | undefined {
  let [first, last] = [0, 1];
  for (const [axis, side] of [["x", width] as const, ["y", height] as const]) {
    const ends = [BORDER, side - BORDER].map((edge) => (edge - from[axis]) / (to[axis] - from[axis] || 1e-9));
    [first, last] = [Math.max(first, Math.min(...ends)), Math.min(last, Math.max(...ends))];
  }
  const at = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return first < last ? [at(first), at(last)] : undefined;
}

/** Each name beside a straight stretch of its street. The greater roads come first, and no two names touch. */
export function drawStreetNames(pen: Pen, stage: Stage, width: number, height: number): void {
  const pixelM = stage.metresPerPixel();
  const placed: { name: string; middle: Dot; dots: Dot[] }[] = [];
  const [targetX, targetY] = stage.getView().target;
  const reachM = 2 * Math.hypot(width, height) * pixelM;
  const isNear = ({ points }: Street) =>
    points.some((x, at) => at % 3 === 0 && Math.hypot(x - targetX, points[at + 1]! - targetY) < reachM + 500);
  for (const street of stage.mesh?.streets ?? []) {
    const { name, rank } = street;
    if (placed.length === MOST_NAMES || pixelM > NAMED_UP_TO_M[rank]!) break;
    if (!isNear(street)) continue;
    const font = `${rank <= RANK.main ? "500 11.5" : "400 10.5"}px ${pen.family}`;
    pen.font = font;
    const half = pen.measureText(name).width / 2;
    for (const run of straightRuns(stage, street)) {
      const [from, to] = clipped(run, width, height) ?? [];
      if (!from || !to || gapOf(from, to) < 1.7 * half) continue;
      const [alongX, alongY] = [(to.x - from.x) / gapOf(from, to), (to.y - from.y) / gapOf(from, to)];
      // On the kerb's side, where the other direction is not.
      const aside = (stage.mesh!.leftHand ? -1 : 1) * (8 + Math.max(3, HALF_ROAD_M / pixelM));
      const middle = { x: (from.x + to.x) / 2 - alongY * aside, y: (from.y + to.y) / 2 + alongX * aside };
      const steps = Math.ceil(half / CLEARANCE);
      const dots = Array.from({ length: 2 * steps + 1 }, (_, step) => {
        const by = (half * (step - steps)) / steps;
        return { x: middle.x + alongX * by, y: middle.y + alongY * by };
      });
      const isTaken = placed.some((other) =>
        other.name === name
          ? gapOf(other.middle, middle) < REPEAT_AFTER
          : other.dots.some((theirs) => dots.some((ours) => gapOf(theirs, ours) < 2 * CLEARANCE)),
      );
      if (isTaken || dots.some(({ x, y }) => Math.min(x, y, width - x, height - y) < CLEARANCE)) continue;
      placed.push({ name, middle, dots });
      pen.save();
      pen.translate(middle.x, middle.y);
      pen.rotate(Math.atan(alongY / alongX));
      Object.assign(pen, { font, textAlign: "center", lineJoin: "round", lineWidth: 3 });
      Object.assign(pen, { strokeStyle: pen.theme.map.urbanGround, fillStyle: pen.theme.quietInk });
      pen.strokeText(name, 0, 0);
      pen.fillText(name, 0, 0);
      pen.restore();
    }
  }
}
