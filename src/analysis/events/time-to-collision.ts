import { HALTING } from "../measures/traffic.js";
import { lateralOffsetOf, offsetOf, tows } from "./alignment.js";
import { areCrowd } from "./body.js";
import { brakesHard, stopsWithin } from "./braking.js";
import type { Contacts } from "./contacts.js";
import type { FoundEvent } from "./found-event.js";
import type { Site } from "./site.js";
import { Sweeps } from "./sweeps.js";
import { Field, Pose, pairKey, type Track } from "./track.js";
import type { Tracks } from "./tracks.js";

const KNOT_S = 0.25;
const MOST_KNOTS = 120;
/** A pair that is on a collision course again within so long is still in one encounter. */
const SAME_ENCOUNTER_S = 5;
/** Cosines of the angle between two headings: up to 3°, 10° and 45°. */
const [STRAIGHT, PARALLEL, ALIKE] = [0.9986, 0.985, Math.SQRT1_2];
/** A follower stops about so many metres short of its leader at most, so its known path ends there. */
const STANDING_GAP_M = 8;
/** Past its known path, a vehicle is not followed through more of a turn than this, in radians. */
const MOST_GUESSED_TURN = 0.8;
const LEAST_GUESSED_TURN = 0.1;
/** SUMO's drivers do not avoid a graze, so a course counts only if this share of both widths would meet. */
const SUMO_WIDTH_SHARE = 0.5;

const SEARCH_STEP_M = 1;

interface Course {
  seconds: number;
  position: number[];
  text: "following" | "crossing" | "head-on";
}

/**
 * Finds the least time to collision of each encounter. Each vehicle is taken to keep its speed, along the path that it
 * did go on to take. So a bend or a turn raises no alarm, and the steps must lag behind the newest samples.
 */
export class TimeToCollision {
  private readonly encounters = new Map<number, { event: FoundEvent; seen: number }>();
  private readonly knots: number;
  private readonly knotS: number;
  private readonly sweeps: Sweeps;
  /** By member: where it is now, and its speed along its heading. */
  private readonly poses: Pose[] = [];
  private readonly speeds: number[] = [];
  /** The same, but not zero for one that only creeps. */
  private readonly exactSpeeds: number[] = [];
  private readonly aheadA = new Pose();
  private readonly aheadB = new Pose();
  private readonly onPath = new Pose();
  private readonly rear = new Pose();
  private time = 0;

  constructor(
    private readonly tracks: Tracks,
    private readonly site: Site,
    private readonly contacts: Contacts,
    private readonly events: FoundEvent[],
    private readonly thresholdS: number,
  ) {
    this.knots = Math.min(MOST_KNOTS, Math.ceil(thresholdS / KNOT_S)) + 1;
    this.knotS = thresholdS / (this.knots - 1);
    this.sweeps = new Sweeps(this.knots);
  }

  step(time: number): void {
    const { sweeps, tracks, poses, speeds, aheadA } = this;
    this.time = time;
    sweeps.clear();
    for (const track of tracks.all) {
      poses[sweeps.tracks.length] ??= new Pose();
      const pose = poses[sweeps.tracks.length]!;
      if (!tracks.locate(track, time, pose)) continue;
      const speed = track.speedAt(time, pose.index);
      const moves = Math.abs(speed) >= HALTING;
      const member = sweeps.add(track, pose, moves);
      speeds[member] = moves ? speed : 0;
      this.exactSpeeds[member] = speed;
      for (let knot = 1; moves && knot < this.knots; knot++)
        sweeps.set(member, knot, track.poseAlong(pose.distance + Math.abs(speed) * knot * this.knotS, aheadA));
      // One that stops in a turn would have gone on along its lanes, and not round the curve that is guessed for it.
      if (moves && aheadA.beyond > 0 && this.site.namesLanes) {
        const { beyond, heading, distance } = aheadA;
        const end = track.poseAlong(distance - beyond, this.onPath);
        if (Math.abs(heading - end.heading) > LEAST_GUESSED_TURN) sweeps.reachAround(member, end, beyond);
      }
    }
    sweeps.forPairs((a, b) => {
      if (sweeps.moves(a) || sweeps.moves(b)) this.test(a, b);
    });
    for (const [key, { seen }] of this.encounters) if (seen < time - SAME_ENCOUNTER_S) this.encounters.delete(key);
  }

  private test(memberA: number, memberB: number): void {
    const { time, speeds } = this;
    const [a, b] = [this.sweeps.tracks[memberA]!, this.sweeps.tracks[memberB]!];
    // Whoever walks up to something that stands is in no danger.
    if (a.body.class === "pedestrian" && speeds[memberB] === 0) return;
    if ((b.body.class === "pedestrian" && speeds[memberA] === 0) || areCrowd(a.body, b.body)) return;
    if (this.tows(memberA, memberB) || this.tows(memberB, memberA) || a.head === b.head) return;
    const spacing = this.spacingOnLane(memberA, memberB);
    const course =
      spacing === undefined
        ? (this.inLine(memberA, memberB) ?? this.alongPaths(memberA, memberB))
        : this.onLane(memberA, memberB, spacing);
    if (!course || course.seconds >= this.thresholdS) return;
    const contact = this.contacts.between(a, b);
    if (contact && time <= contact.to + 1 && (time >= contact.from || !contact.event)) return;
    const encounter = this.encounters.get(pairKey(a.head, b.head));
    if (encounter) encounter.seen = time;
    if (encounter && encounter.event.value! <= course.seconds) return;
    const { seconds: value, position, text } = course;
    const vehicles = Math.abs(speeds[memberA]!) >= Math.abs(speeds[memberB]!) ? [a.name, b.name] : [b.name, a.name];
    const event = { kind: "ttc", time, vehicles, position, value, text };
    if (encounter) Object.assign(encounter.event, event);
    else {
      this.encounters.set(pairKey(a.head, b.head), { event, seen: time });
      this.events.push(event);
    }
  }

  /** It also couples a trailer whose box, behind a drawbar, touches none. */
  private tows(ahead: number, behind: number): boolean {
    const [tractor, trailer] = [this.sweeps.tracks[ahead]!, this.sweeps.tracks[behind]!];
    if (!tows(tractor, this.poses[ahead]!, trailer, this.poses[behind]!, this.time)) return false;
    const keepsPace = Math.abs(this.speeds[ahead]! / this.speeds[behind]! - 1) < 0.1;
    if (keepsPace && tractor.head !== trailer.head) trailer.tractor ??= tractor;
    return true;
  }

  private spacingOnLane(memberA: number, memberB: number): number | undefined {
    const [a, b] = [this.sweeps.tracks[memberA]!, this.sweeps.tracks[memberB]!];
    if (!this.site.isSumo(a.body) || a.body.class === "pedestrian" || b.body.class === "pedestrian") return undefined;
    const [poseA, poseB] = [this.poses[memberA]!, this.poses[memberB]!];
    const spacing = this.site.spacingOnLane(a, poseA, b, poseB);
    if (spacing !== undefined) return spacing;
    // Only the faster one can close in. Twice the threshold also settles those that are near it as drawn.
    const reach = 2 * this.thresholdS * (this.speeds[memberA]! - this.speeds[memberB]!);
    if (reach >= 0) return this.site.spacingAhead(a, poseA, b, poseB, reach + b.body.length);
    const behind = this.site.spacingAhead(b, poseB, a, poseA, a.body.length - reach);
    return behind && -behind;
  }

  /** The gap over the closing speed, for two on one line of SUMO's lanes. `spacing` is from the first's front to the second's. */
  private onLane(memberA: number, memberB: number, spacing: number): Course | undefined {
    if (spacing < 0) return this.onLane(memberB, memberA, -spacing);
    const [follower, leader, pose] = [this.sweeps.tracks[memberA]!, this.sweeps.tracks[memberB]!, this.poses[memberB]!];
    const gap = spacing - leader.body.length;
    const seconds = gap / (this.exactSpeeds[memberA]! - this.exactSpeeds[memberB]!);
    if (!(gap > 0 && seconds > 0 && seconds < this.thresholdS)) return undefined;
    // With sublanes, two may pass each other within one lane.
    const isStraight = Math.cos(pose.heading - this.poses[memberA]!.heading) > STRAIGHT;
    const aside = isStraight ? lateralOffsetOf(follower, this.poses[memberA]!, leader, pose) : 0;
    // Two in the middles of their lanes are aside only because the lanes jog in a junction.
    const isAside = aside >= (follower.body.width + leader.body.width) / 2;
    if (isAside && !(this.site.isMidLane(follower, this.poses[memberA]!) && this.site.isMidLane(leader, pose)))
      return undefined;
    const { x, y, z } = leader.poseAlong(pose.distance - leader.body.length, this.aheadB);
    return { seconds, position: [x, y, z], text: "following" };
  }

  /** The gap over the closing speed, for two on one straight line. It finds a driver who swerves, whose path misses. */
  private inLine(memberA: number, memberB: number): Course | undefined {
    const [a, b] = [this.sweeps.tracks[memberA]!, this.sweeps.tracks[memberB]!];
    const [poseA, poseB] = [this.poses[memberA]!, this.poses[memberB]!];
    if (this.site.isSumo(a.body) && a.lanes[poseA.index] === undefined) return undefined;
    const cosine = Math.cos(poseA.heading - poseB.heading);
    const closing = this.speeds[memberA]! - Math.sign(cosine) * this.speeds[memberB]!;
    if (Math.abs(cosine) < PARALLEL || closing === 0) return undefined;
    const { along, aside } = offsetOf(a, poseA, b, poseB);
    const gap = Math.abs(along) - (a.body.length + b.body.length) / 2;
    const seconds = gap / (Math.sign(along) * closing);
    if (!(gap > 0 && seconds > 0 && seconds < this.thresholdS)) return undefined;
    // In a bend, one may point at a vehicle in another lane, but that one does not point back.
    const halfWidths = (a.body.width + b.body.width) / 2;
    if (Math.abs(aside) >= halfWidths || Math.abs(offsetOf(b, poseB, a, poseA).aside) >= halfWidths) return undefined;
    const [laneA, laneB] = [a.lanes[poseA.index], b.lanes[poseB.index]];
    const rise = Math.abs(poseA.z - poseB.z) - Math.abs(along * Math.sin(poseA.pitch));
    if (laneA !== laneB || rise > Math.max(a.body.height, b.body.height)) return undefined;
    // To steer round a parked car is no conflict.
    if (laneA === undefined && !(a.hasMoved && b.hasMoved)) return undefined;
    // As in SUMO's SSM file, the place is the leader's rear.
    const metres = a.body.toFront + (along > 0 ? gap : -a.body.length);
    const [x, y] = [poseA.x + metres * Math.cos(poseA.heading), poseA.y + metres * Math.sin(poseA.heading)];
    return { seconds, position: [x, y, along > 0 ? poseB.z : poseA.z], text: cosine > 0 ? "following" : "head-on" };
  }

  private alongPaths(memberA: number, memberB: number): Course | undefined {
    const { sweeps, site, time } = this;
    const seconds = sweeps.impact(memberA, memberB) * this.knotS;
    if (!(seconds > 0 && seconds < this.thresholdS)) return undefined;
    const [a, b, position] = [sweeps.tracks[memberA]!, sweeps.tracks[memberB]!, sweeps.meeting];
    const [atA, atB] = [this.ahead(memberA, seconds, this.aheadA), this.ahead(memberB, seconds, this.aheadB)];
    const follows = this.follows(memberA, atA, memberB) || this.follows(memberB, atB, memberA);
    const text = follows ? "following" : Math.cos(atA.heading - atB.heading) < -ALIKE ? "head-on" : "crossing";
    if (!this.mayGetTo(a, atA, text) || !this.mayGetTo(b, atB, text)) return undefined;
    if (!follows && (this.givesWay(memberA, seconds) || this.givesWay(memberB, seconds))) return undefined;
    if (site.isSumo(a.body)) {
      // SUMO's drivers know each other's plans, and give way at the last moment. So only a surprise is a conflict.
      const until = time + 2 * seconds;
      if (!follows && !brakesHard(a, time, until) && !brakesHard(b, time, until)) return undefined;
      if (sweeps.impact(memberA, memberB, SUMO_WIDTH_SHARE) === Number.POSITIVE_INFINITY) return undefined;
      // SUMO let the two pass through each other, so neither saw a conflict.
      const contact = this.contacts.between(a, b);
      if (contact?.event?.kind === "overlap" && contact.to >= time) return undefined;
    }
    if (site.areOnSeparateRoads(position, a.body, atA.heading, b.body, atB.heading)) return undefined;
    return { seconds, position, text };
  }

  /** Whether the leader's rear is now on the way that the follower takes up to the impact, and faces along it. */
  private follows(follower: number, impact: Pose, leader: number): boolean {
    const [behind, ahead] = [this.sweeps.tracks[follower]!, this.sweeps.tracks[leader]!];
    const rear = ahead.poseAlong(this.poses[leader]!.distance + ahead.body.toFront - ahead.body.length, this.rear);
    const reach = (behind.body.width + ahead.body.width) / 2 + SEARCH_STEP_M / 4;
    const end = impact.distance + behind.body.toFront + ahead.body.length;
    for (let distance = this.poses[follower]!.distance; distance < end; distance += SEARCH_STEP_M) {
      const { x, y, heading } = behind.poseAlong(distance, this.onPath);
      if ((x - rear.x) ** 2 + (y - rear.y) ** 2 < reach ** 2 && Math.cos(heading - rear.heading) > ALIKE) return true;
    }
    return false;
  }

  /** Whether it is already braking, in an ordinary way, enough to stop short. SUMO's SSM device counts on that too. */
  private givesWay(member: number, seconds: number): boolean {
    return stopsWithin(this.sweeps.tracks[member]!, this.time, Math.abs(this.speeds[member]!) * seconds);
  }

  private ahead(member: number, seconds: number, pose: Pose): Pose {
    const [now, speed] = [this.poses[member]!, Math.abs(this.speeds[member]!)];
    return speed === 0 ? now : this.sweeps.tracks[member]!.poseAlong(now.distance + speed * seconds, pose);
  }

  /** Whether a place past the end of a vehicle's known path is one that it was heading for. */
  private mayGetTo(track: Track, place: Pose, text: Course["text"]): boolean {
    if (place.beyond === 0 || (text === "following" && place.beyond < STANDING_GAP_M)) return true;
    const end = track.poseAlong(place.distance - place.beyond, this.onPath);
    if (text === "head-on" || Math.abs(place.heading - end.heading) > MOST_GUESSED_TURN) return false;
    // Whoever stops before a junction with ordinary braking is giving way, or waiting at a signal.
    const staysOnRoad = this.site.staysOnRoad(end, place) ?? !this.site.isSumo(track.body);
    return staysOnRoad || brakesHard(track, this.time, track.get(end.index, Field.time));
  }
}
