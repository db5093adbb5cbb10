import { wrapAngle } from "../../frame/index.js";
import { areCrowd, type Body } from "./body.js";
import { Box, boxCountOf, reachOf, writeBoxes } from "./boxes.js";
import type { Contacts } from "./contacts.js";
import type { FoundEvent } from "./found-event.js";
import { PathGrid } from "./path-grid.js";
import type { Site } from "./site.js";
import { Field, Pose, pairKey, type Track } from "./track.js";
import type { Tracks } from "./tracks.js";

/** A path is laid down in pieces of at least so many metres. */
const PIECE_M = 1;
/** While it turns by less than these radians, one piece may take up to these seconds and metres. */
const STRAIGHT = { turn: 0.02, seconds: 1.5, metres: 16 };
/** Two paths cross if their directions differ by so many radians over these metres, both before and after. */
const CROSSING = { angle: (20 * Math.PI) / 180, span: 8 };
/** Seconds that the second may take from entering the conflict area to its middle, and the first from there to its edge. */
const PASSING_S = 6;
/** m/s. A vehicle that leaves the area slower than this may be missed. */
const SLOWEST = 2;
/** The area is searched along a path in steps of so many metres, for as far as this beyond the vehicle's length. */
const SEARCH = { step: 0.5, reach: 12 };

/** For how long after passing a place a vehicle's path is needed. */
export const encroachmentSpanS = ({ length }: Body, thresholdS: number): number =>
  thresholdS + PASSING_S + length / SLOWEST;

/** Finds where paths cross, and the time from when the first leaves the other's path to when the second enters the first's. */
export class PostEncroachment {
  private readonly grid = new PathGrid((...crossing) => this.judge(...crossing));
  /** The latest of each pair, with a trailer counted as its tractor. */
  private readonly latest = new Map<number, FoundEvent>();
  /** Where each vehicle's last piece ended. */
  private readonly ends = new WeakMap<Track, Pose & { time: number }>();
  private readonly now = new Pose();
  private readonly pose = new Pose();
  private readonly other = new Pose();
  private boxes = new Float64Array(Box.STRIDE);

  constructor(
    private readonly tracks: Tracks,
    private readonly site: Site,
    private readonly contacts: Contacts,
    private readonly events: FoundEvent[],
    private readonly thresholdS: number,
  ) {}

  step(time: number): void {
    const { tracks, now } = this;
    for (const track of tracks.all) {
      if (!track.hasMoved || !tracks.locate(track, time, now)) continue;
      let end = this.ends.get(track);
      if (!end) {
        end = Object.assign(new Pose(), { time });
        this.ends.set(track, end);
      } else if (!this.endsPiece(track, end, time)) continue;
      else if (track.isOneLeg(end, now))
        this.grid.lay(track, end, now, time, time + encroachmentSpanS(track.body, this.thresholdS));
      end.x = now.x;
      end.y = now.y;
      end.heading = now.heading;
      end.distance = now.distance;
      end.time = time;
    }
    for (const [key, event] of this.latest) if (event.time < time - 2 * PASSING_S) this.latest.delete(key);
  }

  private endsPiece(track: Track, start: Pose & { time: number }, time: number): boolean {
    const metres = this.now.distance - start.distance;
    if (metres < PIECE_M) return false;
    if (metres > STRAIGHT.metres || time >= start.time + STRAIGHT.seconds) return true;
    // It looks a sample ahead, so that a piece does not cut into a turn, or get lost at the path's end.
    const next = this.now.index + 1;
    return !track.leadsOn(next - 1) || Math.abs(track.get(next, Field.heading) - start.heading) > STRAIGHT.turn;
  }

  /** The direction of travel between two distances along a path. */
  private direction(track: Track, from: number, to: number): number {
    const [start, end] = [track.poseAlong(from, this.pose), track.poseAlong(to, this.other)];
    return Math.atan2(end.y - start.y, end.x - start.x);
  }

  /** For two paths that meet at these distances along them. */
  private judge(a: Track, alongA: number, b: Track, alongB: number): void {
    if (areCrowd(a.body, b.body) || a.head === b.head) return;
    // Vehicles that follow, merge or part have paths that meet too.
    for (const span of [-CROSSING.span, CROSSING.span]) {
      const angle = this.direction(a, alongA, alongA + span) - this.direction(b, alongB, alongB + span);
      if (Math.abs(wrapAngle(angle)) < CROSSING.angle) return;
    }
    if (a.timeAlong(alongA) > b.timeAlong(alongB)) this.measure(b, alongB, a, alongA);
    else this.measure(a, alongA, b, alongB);
  }

  private measure(first: Track, alongFirst: number, second: Track, alongSecond: number): void {
    const wayOfFirst = this.direction(first, alongFirst - PIECE_M, alongFirst + PIECE_M);
    const wayOfSecond = this.direction(second, alongSecond - PIECE_M, alongSecond + PIECE_M);
    const { x, y, z } = first.poseAlong(alongFirst, this.pose);
    const { x: secondX, y: secondY, z: secondZ } = second.poseAlong(alongSecond, this.other);
    const rise = secondZ - z;
    if (rise >= first.body.height || -rise >= second.body.height) return;
    const leaves = this.timeAtEdge(first, alongFirst, 1, secondX, secondY, wayOfSecond, second.body.width);
    const enters = this.timeAtEdge(second, alongSecond, -1, x, y, wayOfFirst, first.body.width);
    if (!(enters - leaves < this.thresholdS)) return;
    const contact = this.contacts.between(first, second);
    if (contact && contact.to >= Math.min(enters, leaves) - PASSING_S) return;
    const position = [x, y, z];
    if (this.site.areOnSeparateRoads(position, first.body, wayOfFirst, second.body, wayOfSecond)) return;
    const value = Math.max(0, enters - leaves);
    const event = { kind: "pet", time: enters, vehicles: [second.name, first.name], position, value };
    const known = this.latest.get(pairKey(first.head, second.head));
    if (!known) {
      this.latest.set(pairKey(first.head, second.head), event);
      this.events.push(event);
    } else if (value < known.value!) Object.assign(known, event);
  }

  /**
   * When a vehicle last touches the strip that the other sweeps through (x, y), or with `way` -1 when it first does.
   * NaN if its known path does not tell.
   */
  private timeAtEdge(track: Track, along: number, way: 1 | -1, x: number, y: number, heading: number, width: number) {
    const [acrossX, acrossY, size] = [-Math.sin(heading), Math.cos(heading), boxCountOf(track) * Box.STRIDE];
    if (this.boxes.length < size) this.boxes = new Float64Array(size);
    const { boxes } = this;
    const touches = (distance: number) => {
      writeBoxes(track, track.poseAlong(distance, this.pose), boxes, 0);
      for (let at = 0; at < size; at += Box.STRIDE) {
        const aside = (boxes[at + Box.x]! - x) * acrossX + (boxes[at + Box.y]! - y) * acrossY;
        if (Math.abs(aside) < width / 2 + reachOf(boxes, at, acrossX, acrossY)) return true;
      }
      return false;
    };
    let [inside, step] = [along, way * Math.max(SEARCH.step, track.body.length / 4)];
    for (; touches(inside + step); inside += step)
      if (Math.abs(inside - along) > track.body.length + SEARCH.reach) return Number.NaN;
    while (Math.abs(step) > 0.002) {
      step /= 2;
      if (touches(inside + step)) inside += step;
    }
    return track.timeAlong(inside);
  }
}
