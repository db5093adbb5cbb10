import type { CoordinateSystem } from "../api/index.js";
import { type Frame, InputError, type ReadItem } from "../frame/index.js";
import {
  gapTo,
  lonLatToRoad,
  NO_PROJECTION,
  offsetReadings,
  type PointMap,
  type RoadNetwork,
  roadToRoad,
} from "../road/index.js";
import type { ReadContext } from "./context.js";

/** How many updates may be held back while it is not clear whether x and y are degrees. */
const EVIDENCE_UPDATES = 50_000;
/** A thousandth of a degree is about 100 m: no vehicle does that in a second, and none creeps a millimetre. */
const DEGREES_PER_SECOND_AT_MOST = 0.002;
const ROAD_MARGIN_M = 300;
const SURELY_NEAR_M = 20;
const UTM_AT_LEAST_M = 100_000;

/** A reader of SUMO's logs also gives the slots of a frame's persons and containers. */
export type LogItem = ReadItem & { transportables?: readonly number[] };

/** Gathers evidence from the first frames on whether positions are degrees or metres. */
class Evidence {
  first: [number, number] | undefined;
  private updates = 0;
  private fastest = 0;
  private inRange = true;
  private readonly starts = new Map<string, [number, number, number]>();

  see(frame: Frame): void {
    this.updates += frame.count;
    for (let slot = 0; slot < frame.count && this.inRange; slot++) {
      const [x, y] = [frame.x[slot]!, frame.y[slot]!];
      this.first ??= [x, y];
      this.inRange = Math.abs(x) <= 180 && Math.abs(y) <= 90;
      const start = this.starts.get(frame.names[slot]!);
      if (!start) this.starts.set(frame.names[slot]!, [x, y, frame.time]);
      else if (frame.time > start[2]) {
        this.fastest = Math.max(this.fastest, Math.hypot(x - start[0], y - start[1]) / (frame.time - start[2]));
      }
    }
  }

  get suffices(): boolean {
    return !this.inRange || this.fastest > DEGREES_PER_SECOND_AT_MOST || this.updates > EVIDENCE_UPDATES;
  }

  get looksLikeDegrees(): boolean {
    return this.inRange && this.fastest > 0 && this.fastest <= DEGREES_PER_SECOND_AT_MOST;
  }

  get mayBeDegrees(): boolean {
    return this.inRange && this.fastest <= DEGREES_PER_SECOND_AT_MOST;
  }
}

/** The first point that is on the road by one reading of its offset settles that reading. */
function settlingOffset(road: RoadNetwork, maps: readonly PointMap[]): PointMap {
  let settled = maps.length === 1 ? maps[0] : undefined;
  return (x, y) => {
    if (settled) return settled(x, y);
    const gaps = maps.map((map) => gapTo(road.bounds, map(x, y)));
    const nearest = maps[gaps.indexOf(Math.min(...gaps))]!;
    if (isOnRoad(road, nearest(x, y))) settled = gaps[0]! < SURELY_NEAR_M ? maps[0] : nearest;
    return (settled ?? nearest)(x, y);
  };
}

function fromProjected(road: RoadNetwork): PointMap {
  const unprojected = { projection: NO_PROJECTION, bounds: road.bounds };
  return settlingOffset(
    road,
    offsetReadings(road).map(({ projection, bounds }) => roadToRoad(unprojected, { projection, bounds }).point),
  );
}

function fromLonLat(road: RoadNetwork): PointMap | undefined {
  const maps = offsetReadings(road).flatMap((reading) => lonLatToRoad(reading) ?? []);
  return maps.length > 0 ? settlingOffset(road, maps) : undefined;
}

function isOnRoad({ bounds: { minX, minY, maxX, maxY } }: RoadNetwork, [x, y]: [number, number]): boolean {
  return x > minX - ROAD_MARGIN_M && x < maxX + ROAD_MARGIN_M && y > minY - ROAD_MARGIN_M && y < maxY + ROAD_MARGIN_M;
}

async function looksLikeUtm(point: [number, number], context: ReadContext): Promise<boolean> {
  // A UTM easting has six digits. Nearer the origin, the road need not be read to know.
  const road = Math.hypot(...point) < UTM_AT_LEAST_M ? undefined : await context.road();
  return road !== undefined && !isOnRoad(road, point) && isOnRoad(road, fromProjected(road)(...point));
}

async function guessSystem(evidence: Evidence, context: ReadContext): Promise<CoordinateSystem> {
  const { first } = evidence;
  if (evidence.looksLikeDegrees) return "lonlat";
  if (!first) return "net";
  const road = evidence.mayBeDegrees ? await context.road() : undefined;
  const fromDegrees = road && fromLonLat(road);
  if (fromDegrees && isOnRoad(road, fromDegrees(...first))) return "lonlat";
  return (await looksLikeUtm(first, context)) ? "utm" : "net";
}

async function mapFor(
  system: CoordinateSystem,
  declared: boolean,
  context: ReadContext,
): Promise<PointMap | undefined> {
  if (system === "net") return undefined;
  const road = await context.road();
  // With no road to match, projected metres are as good as any.
  if (system === "utm") return road && fromProjected(road);
  if (!road) {
    throw new InputError(
      `x and y ${declared ? "are" : "look like"} longitude and latitude, and need the road's projection: give --net FILE. A table needs none with --coordinates lonlat. If they are metres, give --coordinates net`,
    );
  }
  const fromDegrees = fromLonLat(road);
  if (fromDegrees) return fromDegrees;
  // Asked for lon/lat on a net without a projection, SUMO only takes the net's offset off.
  if (declared && !road.projection.proj && road.format === "sumo-net") return fromProjected(road);
  const unknown = road.projection.proj
    ? ` ("${road.projection.proj.slice(0, 80)}" is not understood; write it as a PROJ string or WKT)`
    : "";
  throw new InputError(
    `x and y look like longitude and latitude, but the road has no projection that can be used${unknown}. If they are metres, give --coordinates net`,
  );
}

/** `fixedSlots` are slots that keep their position. */
function moveFrame({ x, y, count, names, time }: Frame, map: PointMap, fixedSlots?: ReadonlySet<number>): void {
  for (let slot = 0; slot < count; slot++) {
    if (fixedSlots?.has(slot)) continue;
    const point = map(x[slot]!, y[slot]!);
    if (!(Math.hypot(...point) < 1e9)) {
      throw new InputError(
        `"${names[slot]}" at ${time} s: ${x[slot]}, ${y[slot]} is no place in the road's projection`,
      );
    }
    [x[slot], y[slot]] = point;
  }
}

const pointOf = ({ x, y }: Frame, slot: number): [number, number] => [x[slot]!, y[slot]!];

/**
 * Moves frames from one system to the road's. Under `--fcd-output.utm`, SUMO 1.27 writes only its vehicles in UTM,
 * and leaves persons and containers in the net's metres.
 */
class FrameProjector {
  /** Where the first vehicle was, before it was moved. */
  private firstVehicle: [number, number] | undefined;
  private firstTransportable: [number, number] | undefined;

  private constructor(
    private system: CoordinateSystem,
    private readonly declared: boolean,
    private map: PointMap | undefined,
    private readonly context: ReadContext,
  ) {}

  static async from(system: CoordinateSystem, declared: boolean, context: ReadContext): Promise<FrameProjector> {
    return new FrameProjector(system, declared, await mapFor(system, declared, context), context);
  }

  async place(item: LogItem): Promise<LogItem> {
    if (item.kind !== "frame") return item;
    const { frame, transportables = [] } = item;
    if (transportables.length > 0) this.firstTransportable ??= pointOf(frame, transportables[0]!);
    if (!this.firstVehicle && frame.count > transportables.length) {
      const slot = frame.names.findIndex((_, index) => !transportables.includes(index));
      await this.seeFirstVehicle(pointOf(frame, slot));
    }
    const { map } = this;
    if (!map) return item;
    const road = this.system === "utm" && transportables.length > 0 ? await this.context.road() : undefined;
    // One that is on the road only after the move was in UTM after all.
    const fixedSlots =
      road &&
      transportables.filter(
        (slot) => isOnRoad(road, pointOf(frame, slot)) || !isOnRoad(road, map(...pointOf(frame, slot))),
      );
    moveFrame(frame, map, fixedSlots && new Set(fixedSlots));
    return item;
  }

  /** A guess that was made from persons alone could not detect UTM. */
  private async seeFirstVehicle(point: [number, number]): Promise<void> {
    this.firstVehicle = point;
    if (this.declared || this.system !== "net" || !(await looksLikeUtm(point, this.context))) return;
    this.system = "utm";
    this.map = await mapFor("utm", false, this.context);
  }

  warnings(): ReadItem[] {
    const { firstVehicle, firstTransportable } = this;
    if (this.map || !firstTransportable || Math.hypot(...firstTransportable) > UTM_AT_LEAST_M) return [];
    const isUtm = this.declared ? this.system === "utm" : Math.hypot(...(firstVehicle ?? [])) > 2 * UTM_AT_LEAST_M;
    const message =
      "SUMO writes vehicles in UTM, but persons and containers in the net's metres. They lie apart without the net: give --net FILE";
    return isUtm ? [{ kind: "warning", message }] : [];
  }
}

/** Puts a recording's positions into the road's metres. `declared` is the system that the file states, if any. */
export async function* toRoadCoordinates(
  items: AsyncIterable<LogItem>,
  declared: CoordinateSystem | undefined,
  context: ReadContext,
): AsyncIterable<LogItem> {
  const known = context.coordinates ?? declared;
  let projector = known && (await FrameProjector.from(known, true, context));
  const held: LogItem[] = [];
  const evidence = new Evidence();
  async function* release(): AsyncIterable<LogItem> {
    const system = await guessSystem(evidence, context);
    context.onGuessedCoordinates?.(system);
    projector = await FrameProjector.from(system, false, context);
    for (const item of held.splice(0)) yield await projector.place(item);
  }
  for await (const item of items) {
    if (projector) yield await projector.place(item);
    else {
      held.push(item);
      if (item.kind === "frame") evidence.see(item.frame);
      if (evidence.suffices) yield* release();
    }
  }
  if (!projector) yield* release();
  yield* projector?.warnings() ?? [];
}
