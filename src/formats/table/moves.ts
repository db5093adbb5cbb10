import { RADIANS_PER_DEGREE } from "../../frame/index.js";
import { At, type Records } from "./records.js";
import type { RowStore } from "./row-store.js";

/** The earliest so many rows are looked at, or until there are so many moves. */
const MOST = { rows: 300_000, moves: 20_000 };
/** A move is at least so many metres, so that noise does not set its direction. GPS is the noisier. */
const BASELINE_M = { plane: 0.5, gps: 3 };
const METRES_PER_DEGREE = 111_195;

/** One vehicle's way between two of its rows. */
export interface Move {
  metres: number;
  /** In the time column's unit. */
  duration: number;
  /** Radians anticlockwise from east. */
  travel: number;
  /** What the rows say: the mean speed, and the direction at the end. NaN where they do not. */
  speed: number;
  direction: number;
}

export function movesIn(store: RowStore, { at: place }: Records, isLonLat: boolean): Move[] {
  const moves: Move[] = [];
  const starts = new Map<number, { time: number; x: number; y: number; speeds: number; rows: number }>();
  let rows = 0;
  const times = store.times((values, at) => {
    rows++;
    const [time, x, y] = [values[at + At.TIME]!, values[at + At.X]!, values[at + At.Y]!];
    const speed = place.speed < 0 ? Number.NaN : Math.abs(values[at + place.speed]!);
    const start = starts.get(values[at + At.VEHICLE]!);
    if (start) {
      const scale = isLonLat ? METRES_PER_DEGREE : 1;
      const [dx, dy] = [
        (x - start.x) * scale * (isLonLat ? Math.cos(y * RADIANS_PER_DEGREE) : 1),
        (y - start.y) * scale,
      ];
      const metres = Math.hypot(dx, dy);
      start.speeds += speed;
      start.rows++;
      if (metres < BASELINE_M[isLonLat ? "gps" : "plane"] || time === start.time) return;
      const direction = place.direction < 0 ? Number.NaN : values[at + place.direction]!;
      if (metres > 0)
        moves.push({
          metres,
          duration: time - start.time,
          travel: Math.atan2(dy, dx),
          speed: start.speeds / start.rows,
          direction,
        });
    }
    starts.set(values[at + At.VEHICLE]!, { time, x, y, speeds: speed, rows: 1 });
  });
  for (const _ of times) if (rows > MOST.rows || moves.length > MOST.moves) break;
  return moves;
}
