import { FLAG, type Frame, isJump, RecentMap, type VehicleDescription, wrapAngle } from "../../frame/index.js";
import type { FoldContext } from "../fold.js";
import { HALTING } from "../measures/traffic.js";
import { type Body, bodyOf } from "./body.js";
import type { FoundEvent } from "./found-event.js";
import type { Site } from "./site.js";
import { Field, type Pose, Sample, Track } from "./track.js";

/** SUMO changes lanes in one step: so many metres sideways, while turning by less than so many radians. */
const HOP = { aside: 1.5, turn: 0.25 };
/** A vehicle that has gone further than this from where it began has moved. Less may be a tracker's noise. */
const MOVED_M = 0.5;
/** Where no frame says who is there, a vehicle that has sent nothing for so long is forgotten. */
const SILENCE_S = 300;

/** The tracks of one episode's vehicles. It finds the teleports, since they are where a track breaks. */
export class Tracks {
  /** With those that have left and may still be asked about. */
  all: Track[] = [];
  /** SUMO has given vehicles, and none of them a lane: a mesoscopic run. */
  isRough: boolean | undefined;
  private readonly present = new Map<string, Track>();
  /** Where and when SUMO's vehicles vanished. One that comes back was teleported. */
  private readonly vanished = new RecentMap<[time: number, ...position: number[]]>();
  private readonly newest = new Sample();
  private first: Track | undefined;
  private created = 0;
  private hasLeft = false;

  constructor(
    private readonly context: FoldContext,
    private readonly site: Site,
    private readonly events: FoundEvent[],
    /** Seconds before the newest frame for which samples are kept. */
    private readonly keepsS: (body: Body) => number,
  ) {}

  named(name: string): Track | undefined {
    return this.present.get(name);
  }

  /** `onSample` is called for each solid vehicle, once its track has the sample. */
  add(frame: Frame, onSample: (track: Track, slot: number) => void): void {
    const { time, count, names, descriptions, attributes } = frame;
    const column = attributes?.get("lane");
    const lanes = column?.kind === "text" ? column.values : undefined;
    const [edges, positions] = [attributes?.get("edge"), attributes?.get("pos")];
    if (positions && (lanes ?? edges)) this.site.namesLanes = true;
    let before: Track | undefined;
    for (let slot = 0; slot < count; slot++) {
      let track = before ? before.follower : this.first;
      if (!track || track.name !== names[slot] || track.isGone) track = this.present.get(names[slot]!);
      track ??= this.create(names[slot]!, descriptions[slot]!, time);
      if (track.description !== descriptions[slot]) {
        track.description = descriptions[slot]!;
        track.body = this.bodyOf(track.name, track.description);
      }
      if (track.count > 0 && track.last(Field.time) === time) track.count--;
      this.newest.lane = lanes?.[slot];
      this.newest.lanePosition = positions?.kind === "number" ? positions.values[slot]! : Number.NaN;
      // A mesoscopic log names edges in place of lanes.
      this.sample(track, frame, slot, lanes !== undefined || edges?.values[slot] !== undefined);
      if (track.body.isSolid) onSample(track, slot);
      if (before) before.follower = track;
      else this.first = track;
      before = track;
    }
    if (frame.complete && count < this.present.size)
      for (const track of this.present.values()) if (track.last(Field.time) !== time) this.remove(track, time, true);
    for (const name of frame.removed) this.remove(this.present.get(name), time, false);
  }

  /** Lets go of the tracks that have nothing at this time or later. */
  forgetBefore(time: number): void {
    if (!this.context.clock.held)
      for (const track of this.all) if (track.last(Field.time) < time - SILENCE_S) this.remove(track, time, false);
    if (!this.hasLeft) return;
    this.all = this.all.filter((track) => !track.isGone || track.last(Field.time) >= time);
    this.hasLeft = this.all.length > this.present.size;
  }

  clear(): void {
    this.all = [];
    this.present.clear();
    this.first = undefined;
  }

  /** Whether it takes part in the traffic at this time. If so, `pose` is where it is. */
  locate(track: Track, time: number, pose: Pose): boolean {
    if (time < track.firstTime || !track.body.isSolid) return false;
    const lastTime = track.last(Field.time);
    // A live player need not repeat a vehicle that stands.
    if (time > lastTime) {
      const isHeld = this.context.clock.held && !track.isGone;
      if (!isHeld || Math.abs(track.speedAt(lastTime, track.count - 1)) >= HALTING) return false;
    }
    const { index } = track.poseAt(time, pose);
    const isJumping = index + 1 < track.count && !track.leadsOn(index) && time > track.get(index, Field.time);
    return !isJumping && track.get(index, Field.parked) === 0;
  }

  private bodyOf(name: string, description: VehicleDescription) {
    return bodyOf(name, description, this.context.appearanceOf(name, description));
  }

  private create(name: string, description: VehicleDescription, time: number): Track {
    const track = new Track(this.created++, name, time, description, this.bodyOf(name, description));
    this.present.set(name, track);
    this.all.push(track);
    const [leftAt, ...position] = this.vanished.get(name) ?? [];
    if (leftAt !== undefined) {
      this.events.push({ kind: "teleport", time: leftAt, end: time, vehicles: [name], position });
      this.vanished.forget(name);
      track.hasMoved = true;
    }
    return track;
  }

  private remove(track: Track | undefined, time: number, mayReturn: boolean): void {
    if (!track || track.isGone) return;
    track.isGone = this.hasLeft = true;
    track.follower = undefined;
    this.present.delete(track.name);
    const { body } = track;
    // A person vanishes for a ride.
    if (mayReturn && this.site.isSumo(body) && body.isSolid && body.class !== "pedestrian" && !track.last(Field.parked))
      this.vanished.set(track.name, [time, ...track.centreAt(time)]);
  }

  private sample(track: Track, frame: Frame, slot: number, namesPlaces: boolean): void {
    const { newest: pose, site } = this;
    const { body, count } = track;
    const [{ time }, { lane }, speed] = [frame, pose, frame.speed[slot]!];
    pose.x = frame.x[slot]!;
    pose.y = frame.y[slot]!;
    pose.z = frame.z[slot]!;
    pose.heading = frame.heading[slot]! || 0;
    pose.pitch = frame.pitch[slot]!;
    const isSumoVehicle = site.isSumo(body) && body.class !== "pedestrian";
    let [driven, jumps] = [Number.NaN, false];
    if (count > 0) {
      const [dx, dy] = [pose.x - track.last(Field.x), pose.y - track.last(Field.y)];
      const chord = Math.sqrt(dx * dx + dy * dy);
      const turn = wrapAngle(pose.heading - track.last(Field.heading));
      const middle = pose.heading - turn / 2;
      jumps =
        (frame.flags[slot]! & FLAG.teleported) !== 0 ||
        isJump(chord, track.last(Field.speed), speed, time - track.last(Field.time));
      const hops =
        body.isFrontAnchored &&
        chord > HOP.aside &&
        Math.abs(turn) < HOP.turn &&
        Math.abs(dy * Math.cos(middle) - dx * Math.sin(middle)) > HOP.aside;
      // An arc is longer than its chord.
      if (!jumps && !hops) driven = chord * (1 + Math.min(1, turn * turn) / 24);
      track.hasMoved ||= Math.hypot(pose.x - track.get(0, Field.x), pose.y - track.get(0, Field.y)) > MOVED_M;
    }
    let isParked = false;
    if (isSumoVehicle && namesPlaces) {
      isParked = lane === undefined;
      this.isRough = isParked && this.isRough !== false;
    }
    if (isSumoVehicle && !isParked && speed < HALTING) {
      const wasSetAside = count > 0 && Number.isNaN(driven) && lane === track.lanes[count - 1];
      isParked = driven === 0 ? track.last(Field.parked) === 1 : (site.isBesideLane(lane, pose) ?? wasSetAside);
    }
    if (jumps && body.isSolid && !isParked && !track.last(Field.parked))
      this.events.push({ kind: "teleport", time, vehicles: [track.name], position: track.centreAt(time) });
    pose.speed = speed;
    pose.driven = driven;
    pose.isParked = isParked;
    track.add(time, pose, time - this.keepsS(body));
  }
}
