import { type Frame, InputError, type ReadItem } from "../protocol/index.js";
import { lonLatToRoad, NO_PROJECTION, type PointMap, type RoadNetwork, roadToRoad } from "../road/index.js";
import type { CoordinateSystem, ReadContext } from "./context.js";

/** How many updates may be held back while it is not clear whether x and y are degrees. */
const EVIDENCE_UPDATES = 50_000;
/** A thousandth of a degree is about 100 m: no vehicle does that in a second, and none creeps a millimetre. */
const DEGREES_PER_SECOND_AT_MOST = 0.002;
const ROAD_MARGIN_M = 300;

/** Watches the first frames for what tells degrees from metres. */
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

function fromProjected(road: RoadNetwork): PointMap {
  return roadToRoad({ projection: NO_PROJECTION, bounds: road.bounds }, road).point;
}

async function guessSystem(evidence: Evidence, context: ReadContext): Promise<CoordinateSystem> {
  const { first } = evidence;
  if (evidence.looksLikeDegrees) return "lonlat";
  // A UTM easting has six digits. Nearer the origin, the road need not be read to know.
  if (!first || (!evidence.mayBeDegrees && Math.hypot(...first) < 100_000)) return "net";
  const road = await context.road();
  if (!road) return "net";
  const { minX, minY, maxX, maxY } = road.bounds;
  const isOnRoad = ([x, y]: [number, number]) =>
    x > minX - ROAD_MARGIN_M && x < maxX + ROAD_MARGIN_M && y > minY - ROAD_MARGIN_M && y < maxY + ROAD_MARGIN_M;
  const fromDegrees = evidence.mayBeDegrees ? lonLatToRoad(road) : undefined;
  if (fromDegrees && isOnRoad(fromDegrees(...first))) return "lonlat";
  return !isOnRoad(first) && isOnRoad(fromProjected(road)(...first)) ? "utm" : "net";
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
      `x and y ${declared ? "are" : "look like"} longitude and latitude, and need the road's projection: give --net FILE. If they are metres, give --coordinates net`,
    );
  }
  const fromDegrees = lonLatToRoad(road);
  if (fromDegrees) return fromDegrees;
  // Asked for lon/lat on a net without a projection, SUMO only takes the net's offset off.
  if (declared && !road.projection.proj && road.format === "sumo-net") return fromProjected(road);
  throw new InputError(
    "x and y look like longitude and latitude, but the road has no projection that can be used. If they are metres, give --coordinates net",
  );
}

function mapped(item: ReadItem, map: PointMap | undefined): ReadItem {
  if (item.kind !== "frame" || !map) return item;
  const { x, y, count, names, time } = item.frame;
  for (let slot = 0; slot < count; slot++) {
    const point = map(x[slot]!, y[slot]!);
    if (!(Math.hypot(...point) < 1e9)) {
      throw new InputError(
        `"${names[slot]}" at ${time} s: ${x[slot]}, ${y[slot]} is no place in the road's projection`,
      );
    }
    [x[slot], y[slot]] = point;
  }
  return item;
}

/** Puts a recording's positions into the road's metres. `declared` is what the file itself says, if it does. */
export async function* toRoadCoordinates(
  items: AsyncIterable<ReadItem>,
  declared: CoordinateSystem | undefined,
  context: ReadContext,
): AsyncIterable<ReadItem> {
  const known = context.coordinates ?? declared;
  let map = known && (await mapFor(known, true, context));
  let held: ReadItem[] | undefined = known ? undefined : [];
  const evidence = new Evidence();
  async function* release(): AsyncIterable<ReadItem> {
    map = await mapFor(await guessSystem(evidence, context), false, context);
    for (const item of held ?? []) yield mapped(item, map);
    held = undefined;
  }
  for await (const item of items) {
    if (!held) yield mapped(item, map);
    else {
      held.push(item);
      if (item.kind === "frame") evidence.see(item.frame);
      if (evidence.suffices) yield* release();
    }
  }
  if (held) yield* release();
}
