import { crossingPairs } from "../lane-map/crossing-pairs.js";
import { laneNetwork } from "../lane-map/lane-network.js";
import { markingsOf } from "../lane-map/lines.js";
import { followingLanes } from "../lane-map/paved-areas.js";
import type { Strip } from "../lane-map/strip.js";
import { zebrasOf } from "../lane-map/zebras.js";
import type { Marking, PavedArea, Point, RoadNetwork } from "../network.js";
import { lengthOf, polylineOf } from "../polyline.js";
import { RoadSurface } from "../surface.js";
import { Warnings } from "../warnings.js";
import { areasOf, edgingOf, paintOf } from "./features.js";
import { pavedGaps } from "./gaps.js";
import { stripsOf } from "./lanelets.js";
import { OsmMap, type Way } from "./osm.js";
import { rulesOf, signalHeadOf, signOf } from "./regulations.js";

/** In metres. A longer line is a road's, even if something crosses it. */
const LONGEST_GUIDE_LINE = 60;

const isBrokenLine = ({ tags }: Way) => /^line_/.test(tags.type ?? "") && tags.subtype === "dashed";

/** The broken lines that cross each other in a junction only guide, and would make a tangle of it. */
function markingsIn(ways: readonly Way[]): Marking[] {
  const short = ways.filter((way) => isBrokenLine(way) && lengthOf(polylineOf(way.points)) < LONGEST_GUIDE_LINE);
  const guides = new Set(crossingPairs(short, ({ points }) => points).flat());
  return markingsOf(ways.flatMap((way) => (guides.has(way) ? [] : (paintOf(way) ?? []))));
}

/** A crossing between broken lines is marked by those alone, and one between virtual lines is not marked. */
const isZebra = (borders: readonly Way[]) =>
  borders.some(({ tags }) => !/^(pedestrian_marking|virtual)$/.test(tags.type ?? ""));

export function readLanelet2(bytes: Uint8Array): RoadNetwork {
  const warnings = new Warnings();
  const map = new OsmMap(bytes, warnings);
  const each = <Item, Result>(items: Iterable<Item>, read: (item: Item) => Result[]) =>
    [...items].flatMap((item) => warnings.attempt(() => read(item)) ?? []);
  const ofType = (type: string) => map.relations.filter(({ tags }) => tags.type === type);
  const regulations = new Map(ofType("regulatory_element").map((element) => [element.id, element]));
  const zebras: Strip[] = [];
  const openBorders = new Set<Way>();
  const strips = each(ofType("lanelet"), (lanelet) => {
    const own = stripsOf(map, lanelet, rulesOf(map, lanelet, regulations));
    const [strip, borders] = [own[0]!, ["left", "right"].flatMap((side) => map.waysOf(lanelet, side))];
    if (strip.type === "crossing" && isZebra(borders)) zebras.push(strip);
    for (const way of strip.type === "driving" ? borders : [])
      if (/^(virtual|line_)/.test(way.tags.type ?? "")) openBorders.add(way);
    return own;
  });
  if (strips.length === 0) throw warnings.refusal("it has no lanelet");
  const network = laneNetwork(strips);
  const lanes = network.lanes.filter(({ type }) => type !== "crossing");

  const ways = [...map.ways.values()];
  const areas = [
    ...each(ofType("multipolygon"), (area) =>
      areasOf(
        area.tags,
        map.waysOf(area, "outer").map(({ points }) => points),
      ),
    ),
    ...ways.flatMap(({ tags, points }) => (tags.area === "yes" ? areasOf(tags, [points]) : [])),
  ];
  const paved = followingLanes(
    areas.filter((area): area is PavedArea => "material" in area),
    lanes,
  );
  const surface = new RoadSurface({ lanes, junctions: [], pavedAreas: paved });
  const edgings = each(ways, edgingOf);
  const open = [...openBorders].map(({ points }) => polylineOf(points));
  const pavedAreas = [
    ...paved,
    ...pavedGaps(
      open,
      edgings.map(({ points }) => points),
      lanes,
      surface,
    ),
  ];

  const roadZ = ({ x, y }: Point) => (surface.sample(x, y, network.bounds.minZ) ?? surface.nearest(x, y))?.z ?? 0;
  const lights = [...regulations.values()].filter(({ tags }) => tags.subtype === "traffic_light");
  // Several regulatory elements may refer to one light.
  const heads = new Map(each(lights, (light) => map.waysOf(light, "refers").map((way) => [way, light.id] as const)));
  return {
    ...network,
    format: "lanelet2",
    pavedAreas,
    signals: lights.map(({ id }) => ({ id, programs: [] })),
    markings: markingsIn(ways),
    objects: [
      ...zebrasOf(zebras, { lanes, pavedAreas }),
      ...areas.filter((area) => "kind" in area),
      ...edgings,
      ...ways.flatMap((way) => (way.tags.type === "traffic_sign" ? [signOf(way, roadZ)] : [])),
      ...each(heads, ([way, signal]) => [signalHeadOf(way, signal, roadZ)]),
    ],
    projection: map.projection,
    warnings: warnings.list(),
  };
}
