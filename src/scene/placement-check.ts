import { type Frame, InputError, median } from "../frame/index.js";
import { distance, type Point, type RoadFile, RoadSurface, roadToRoad } from "../road/index.js";
import { decodeHead } from "../text/index.js";
import { BESIDE_ROAD, keepsToRoads, suppliesHeights } from "./drape.js";

const MOST_SAMPLES = 400;
const SAMPLES_A_FRAME = 8;
/** A run that goes on is looked at after so many frames with vehicles, and again each time that they have grown fourfold. */
const FIRST_LOOK = 50;
/** Until so many frames, vehicles may still be on their way to the road, unless they are `HOPELESS_M` from it. */
const SETTLED = 800;
const HOPELESS_M = 1000;
/** More than a kerb, and less than half of a car's height. */
const HEIGHT_TOLERANCE_M = 0.4;
/** A net of more takes over a tenth of a second to read. */
const LARGE_NET_BYTES = 500_000;

export interface Placement {
  /** The road whose coordinates the positions are in. */
  own: RoadFile | undefined;
  drawn: RoadFile | undefined;
  isDraped: boolean;
  /** Whether the program that wrote the positions ran on the drawn road. */
  isNative: boolean;
}

const lengthText = (metres: number) =>
  metres >= 1000
    ? `${Number((metres / 1000).toFixed(1)).toLocaleString("en")} km`
    : `${Number(metres.toPrecision(metres < 10 ? 2 : 3))} m`;

/** By the box in a SUMO net's header, which spares reading the net. */
function liesInNet({ head }: RoadFile, points: readonly Point[]): boolean {
  const box = /convBoundary="([^"]*)"/.exec(decodeHead(head))?.[1]?.split(",").map(Number);
  const [minX = 0, minY = 0, maxX = 0, maxY = 0] = box ?? [];
  const isInside = ({ x, y }: Point) => Math.max(minX - x, x - maxX, minY - y, y - maxY) < BESIDE_ROAD;
  return points.filter(isInside).length > points.length / 2;
}

/** Keeps an even sample of one controller's positions, and tells whether most of them miss the road. */
export class PlacementCheck {
  private samples: Point[][] = [];
  private frames = 0;
  private stride = 1;
  private nextLook = FIRST_LOOK;
  private hasWarned = false;

  /** Returns whether a run that goes on is now due to be looked at. */
  see(frame: Frame): boolean {
    if (frame.count === 0 || this.hasWarned) return false;
    if (this.frames++ % this.stride === 0) this.sample(frame);
    if (this.frames < this.nextLook) return false;
    this.nextLook *= 4;
    return true;
  }

  /** In place of seeing its frames: a frame of vehicles from all over the run. */
  takeSample(sample: Frame): void {
    this.sample(sample, MOST_SAMPLES);
  }

  private sample({ count, x, y, z, descriptions }: Frame, most = SAMPLES_A_FRAME): void {
    const step = Math.ceil(count / most);
    const points: Point[] = [];
    for (let slot = this.samples.length % step; slot < count; slot += step)
      if (keepsToRoads(descriptions[slot]!.class)) points.push({ x: x[slot]!, y: y[slot]!, z: z[slot]! });
    if (this.samples.push(points) < MOST_SAMPLES / SAMPLES_A_FRAME) return;
    this.samples = this.samples.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }

  /** What is wrong, if anything is. It is told only once. */
  warning(placement: Placement, isOver: boolean): string | undefined {
    const points = this.samples.flat();
    if (this.hasWarned || points.length === 0) return undefined;
    try {
      const text = this.faultOf(points, placement, isOver || this.frames >= SETTLED);
      this.hasWarned = text !== undefined;
      return text;
    } catch (error) {
      // A road's own fault is told where it is drawn.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private faultOf(
    sampled: readonly Point[],
    { own, drawn, isDraped, isNative }: Placement,
    isSettled: boolean,
  ): string | undefined {
    if (!drawn) return isDraped && isSettled ? "nothing is draped, since there is no road" : undefined;
    const isLargeNet = drawn.format === "sumo-net" && drawn.size > LARGE_NET_BYTES;
    if (isNative && isLargeNet && liesInNet(drawn, sampled)) return undefined;
    const transform = own && !own.equals(drawn) ? roadToRoad(own.network, drawn.network) : undefined;
    const surface = new RoadSurface(drawn.network);
    const misses = sampled.map((point) => {
      const [x, y] = transform?.point(point.x, point.y) ?? [point.x, point.y];
      const at = { x, y, z: point.z + (transform?.rise ?? 0) };
      const below = surface.sample(x, y, at.z);
      const nearest = below ? { ...at, z: below.z } : (surface.nearest(x, y) ?? at);
      const isSetOnRoad = isDraped || (at.z === 0 && suppliesHeights(drawn.format));
      return { aside: distance(at, nearest), above: isSetOnRoad ? 0 : at.z - nearest.z };
    });
    const isMost = (some: readonly unknown[]) => some.length > misses.length / 2;
    const far = misses.flatMap(({ aside }) => (aside > (isSettled ? BESIDE_ROAD : HOPELESS_M) ? [aside] : []));
    if (isMost(far)) {
      const advice =
        drawn.format === "lanelet2"
          ? "check the map's origin"
          : "check that it is their road, and in their coordinates";
      return `most vehicles are far from the road, about ${lengthText(median(far))} from ${drawn.name}${isDraped ? ", and are not draped" : ""}; ${advice}`;
    }
    const off = misses.flatMap(({ aside, above }) =>
      aside <= BESIDE_ROAD && Math.abs(above) > HEIGHT_TOLERANCE_M ? [above] : [],
    );
    if (isMost(off)) {
      const [over, under] = [off.filter((above) => above > 0), off.filter((above) => above < 0)];
      const [side, most] = over.length > under.length ? ["above", over] : ["under", under];
      return `most vehicles are about ${lengthText(Math.abs(median(most)))} ${side} the road, ${drawn.name}; the drape option sets them on it`;
    }
    if (!isDraped || !isSettled || far.length === 0) return undefined;
    return `about ${Math.ceil((100 * far.length) / misses.length)}% of the positions are not draped, since they are over ${BESIDE_ROAD} m from ${drawn.name}`;
  }
}
