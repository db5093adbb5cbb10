import Flatbush from "flatbush";
import { MutablePoint, type Paths } from "./paths.js";

export interface Place {
  path: number;
  position: number;
  distance: number;
}

/** A spatial index of the segments of some paths. */
export class PathIndex {
  private readonly index: Flatbush | undefined;
  private readonly segments: number[] = [];
  private readonly owners: number[] = [];

  /** Indexes the first `count` paths. */
  constructor(
    readonly paths: Paths,
    count = paths.length.length,
  ) {
    for (let path = 0; path < count; path++) {
      for (let at = paths.first[path]!; at < paths.first[path + 1]! - 1; at++) {
        this.segments.push(at);
        this.owners.push(path);
      }
    }
    if (this.segments.length === 0) return;
    this.index = new Flatbush(this.segments.length);
    const { x, y } = paths;
    for (const at of this.segments) {
      const [x0, y0, x1, y1] = [x[at]!, y[at]!, x[at + 1]!, y[at + 1]!];
      this.index.add(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
    }
    this.index.finish();
  }

  within(minX: number, minY: number, maxX: number, maxY: number, visit: (path: number, segment: number) => void): void {
    for (const found of this.index?.search(minX, minY, maxX, maxY) ?? []) {
      visit(this.owners[found]!, this.segments[found]!);
    }
  }

  /** `penalty` adds metres to a segment's distance; Infinity rules it out. */
  nearest(
    x: number,
    y: number,
    maxDistance: number,
    penalty: (path: number, segment: number) => number,
  ): Place | undefined {
    const spot = new MutablePoint();
    let best: Place | undefined;
    this.within(x - maxDistance, y - maxDistance, x + maxDistance, y + maxDistance, (path, segment) => {
      const position = this.paths.project(segment, x, y);
      this.paths.onSegment(segment, position, spot);
      const distance = Math.hypot(spot.x - x, spot.y - y) + penalty(path, segment);
      if (distance < (best?.distance ?? maxDistance)) best = { path, position, distance };
    });
    return best;
  }
}
