import { InputError } from "../frame/index.js";
import { CsvRows, columnKey, decodeText, findHeader, hasCsvHeader, LINE_BREAK, parseNumber } from "../text/index.js";
import { laneNetwork } from "./lane-map/lane-network.js";
import { LANE_USES, type Strip } from "./lane-map/strip.js";
import type { Marking, PavedArea, Point, RoadNetwork, RoadObject } from "./network.js";
import { polylineOf } from "./polyline.js";
import { NO_PROJECTION } from "./projection.js";

// All in metres.
/** The file gives no length. The camera saw about 420 m, from x = 0, and a vehicle is tracked while part of it shows. */
const [FROM_X, TO_X] = [-10, 430];
const LANE_WIDTH = { least: 1, most: 10 };
/** A German motorway's. */
const PAINT = { edge: 0.3, lane: 0.15, dash: { length: 6, space: 12 } };
const VERGE_STRIP = 0.75;
const HARD_SHOULDER = 2.5;
const COLUMNS = ["upperLaneMarkings", "lowerLaneMarkings"] as const;

const hasMarkings = (keys: string[]) => COLUMNS.every((name) => keys.includes(name.toLowerCase()));

/** Whether it is highD's `NN_recordingMeta.csv`. */
export const isHighdMeta = (head: Uint8Array): boolean => hasCsvHeader(head.subarray(0, 8192), hasMarkings);

/** The y of each marking of the upper and the lower carriageway, as in the picture, where y points down. */
function readMeta(bytes: Uint8Array): { carriageways: number[][]; speedLimit: number | undefined; warnings: string[] } {
  const lines = decodeText(bytes).split(LINE_BREAK);
  const header = findHeader(lines, hasMarkings)!;
  const splitter = new CsvRows(header);
  const [row, second] = [...splitter.push(lines, 1), ...splitter.end()];
  if (!row) throw new InputError("it has no row below its header, and so no lane markings");
  if (second)
    throw new InputError(`line ${second.line}: this is a second row, and a road is made from one recording's`);
  const fault = (cause: string) => new InputError(`line ${row.line}: ${cause}`);
  if (row.fault) throw fault(row.fault);
  if (row.cells.slice(header.cells.length).some((cell) => cell.trim()))
    throw fault("it has more cells than the header; put each list of lane markings in quotes");
  const cellOf = (name: string) =>
    row.cells[header.cells.findIndex((cell) => columnKey(cell).key === name.toLowerCase())]?.trim() ?? "";
  const carriageways = COLUMNS.map((name) => {
    const ys = cellOf(name)
      .split(";")
      .filter((text) => text.trim())
      .map((text) => parseNumber(text));
    const isLane = (y: number, i: number) => y - ys[i]! >= LANE_WIDTH.least && y - ys[i]! <= LANE_WIDTH.most;
    if (ys.length > 1 && ys.slice(1).every(isLane)) return ys;
    throw fault(
      `${name} is "${cellOf(name)}"; expected two or more rising numbers, a lane's width apart and joined by ";"`,
    );
  });
  // In m/s, and -1 for none.
  const limit = parseNumber(cellOf("speedLimit"));
  const isFaulty = Number.isNaN(limit) && cellOf("speedLimit") !== "";
  const warnings = isFaulty
    ? [`line ${row.line}: speedLimit "${cellOf("speedLimit")}" is not a number; it is left out`]
    : [];
  return { carriageways, speedLimit: limit > 0 ? limit : undefined, warnings };
}

/** Along the road at the picture's y, toward +x. */
const lineAt = (y: number): Point[] => [FROM_X, TO_X].map((x) => ({ x, y: -y, z: 0 }));

/** A straight motorway, with y turned up. Its lanes have the numbers of the tracks' `laneId`. */
export function readHighdRoad(bytes: Uint8Array): RoadNetwork {
  const { carriageways, speedLimit, warnings } = readMeta(bytes);
  const [upper, lower] = carriageways as [number[], number[]];
  const use = { ...LANE_USES.motorway, speedLimit };
  // `laneId` counts the gaps between markings from the top, from 1 above the first.
  const strips: Strip[] = [
    ...upper
      .slice(1)
      .map((y, i) => ({ ...use, id: `${i + 2}`, left: lineAt(y).reverse(), right: lineAt(upper[i]!).reverse() })),
    ...lower
      .slice(1)
      .map((y, i) => ({ ...use, id: `${upper.length + i + 2}`, left: lineAt(lower[i]!), right: lineAt(y) })),
  ];
  const markings = carriageways.flatMap((ys) =>
    ys.map((y, i): Marking => {
      const points = polylineOf(lineAt(y));
      return i === 0 || i === ys.length - 1
        ? { points, width: PAINT.edge }
        : { points, width: PAINT.lane, dash: PAINT.dash };
    }),
  );
  const paved = (from: number, to: number): PavedArea => ({
    outline: polylineOf([...lineAt(from), ...lineAt(to).reverse()]),
    material: "asphalt",
  });
  const median = { from: upper.at(-1)!, to: lower[0]! };
  const hasRail = median.to - median.from > 2 * VERGE_STRIP;
  const rail: RoadObject = {
    kind: "barrier",
    points: polylineOf(lineAt((median.from + median.to) / 2)),
    height: 0.75,
    width: 0.2,
  };
  const network = laneNetwork(strips);
  return {
    ...network,
    format: "highd",
    lanes: network.lanes.map((lane, index) => ({ ...lane, road: index < upper.length - 1 ? "upper" : "lower" })),
    pavedAreas: [
      paved(upper[0]! - HARD_SHOULDER, median.from + VERGE_STRIP),
      paved(median.to - VERGE_STRIP, lower.at(-1)! + HARD_SHOULDER),
    ],
    ...{ signals: [], markings, objects: hasRail ? [rail] : [], projection: NO_PROJECTION, warnings },
  };
}
