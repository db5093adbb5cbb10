import { HALTING } from "../measures/traffic.js";
import { lateralOffsetOf, tows } from "./alignment.js";
import { areCrowd } from "./body.js";
import type { FoundEvent } from "./found-event.js";
import type { Site } from "./site.js";
import { Sweeps } from "./sweeps.js";
import { Pose, pairKey, type Track } from "./track.js";
import type { Tracks } from "./tracks.js";

export interface Contact {
  from: number;
  to: number;
  /** None for two that belong together. */
  event: FoundEvent | undefined;
}

/** Two that touch again within so long are still in one contact. */
const SAME_CONTACT_S = 1;
/** Boxes that are less than so many metres apart touch, as they do in esmini. */
const TOUCHING_M = 1e-4;
/** Boxes of a guessed size must be so many metres inside each other for the contact to be sure. */
const SURE_DEPTH_M = 0.5;
/** m/s. Two that touch from their first sample, and differ by less, belong together. */
const TOGETHER = 1;
/** Between samples, paths are only estimated. So vehicles count as this share of their width there. */
const CORE_SHARE = 0.3;

/** Finds collisions, and overlaps where the contact is doubtful. */
export class Contacts {
  private readonly contacts = new Map<number, Contact>();
  private readonly sweeps = new Sweeps(2);
  private readonly poseA = new Pose();
  private readonly poseB = new Pose();
  /** By member: whether it drove from the last step to this one. */
  private readonly drove: boolean[] = [];
  private time = Number.NaN;
  private before = Number.NaN;

  constructor(
    private readonly tracks: Tracks,
    private readonly site: Site,
    private readonly events: FoundEvent[],
    /** For how long a contact can still be asked about. */
    private readonly keepsS: number,
  ) {}

  /** Their latest. */
  between(a: Track, b: Track): Contact | undefined {
    return this.contacts.get(pairKey(a, b));
  }

  /** Lets go of the tracks. */
  end(): void {
    this.sweeps.clear();
  }

  step(time: number): void {
    const { sweeps, tracks, poseA: now, poseB: then } = this;
    [this.before, this.time] = [this.time, time];
    sweeps.clear();
    for (const track of tracks.all) {
      if (!tracks.locate(track, time, now)) continue;
      const drove = this.before >= track.firstTime && track.isOneLeg(track.poseAt(this.before, then), now);
      const moves = drove && now.distance > then.distance;
      const member = sweeps.add(track, moves ? then : now, moves);
      if (moves) sweeps.set(member, 1, now);
      this.drove[member] = drove;
    }
    sweeps.forPairs((a, b) => this.test(a, b));
    for (const [key, { to }] of this.contacts) if (to < time - this.keepsS) this.contacts.delete(key);
  }

  private test(memberA: number, memberB: number): void {
    const { sweeps, time } = this;
    const [a, b] = [sweeps.tracks[memberA]!, sweeps.tracks[memberB]!];
    if (areCrowd(a.body, b.body)) return;
    const depth = sweeps.depth(memberA, memberB, 1);
    const touches = depth > -TOUCHING_M;
    if (!touches) {
      const share = this.drove[memberA] && this.drove[memberB] ? sweeps.impact(memberA, memberB, CORE_SHARE) : 0;
      if (!(share > 0 && share < 1)) return;
    }
    a.poseAt(time, this.poseA);
    b.poseAt(time, this.poseB);
    let contact = this.between(a, b);
    if (!contact || contact.to < Math.min(this.before, time - SAME_CONTACT_S)) {
      contact = { from: time, to: time, event: this.eventOf(a, b) };
      this.contacts.set(pairKey(a, b), contact);
      if (contact.event) this.events.push(contact.event);
    }
    contact.to = time;
    const { event } = contact;
    if (!event) return;
    event.end = time;
    if (event.kind === "collision") return;
    const doubt = this.doubtOf(a, b, depth, event.position!);
    if (doubt === undefined) event.kind = "collision";
    event.text = doubt && (event.text ?? doubt);
  }

  private couple(tractor: Track, tractorPose: Pose, trailer: Track, trailerPose: Pose): boolean {
    const hasOther = trailer.tractor && trailer.tractor !== tractor && this.between(trailer, trailer.tractor);
    if (hasOther || tractor.head === trailer || !tows(tractor, tractorPose, trailer, trailerPose, this.time))
      return false;
    if (tractor.head !== trailer.head) trailer.tractor = tractor;
    return true;
  }

  /** Undefined for two that belong together: a trailer and its tractor, a rider, a passenger, a load. */
  private eventOf(a: Track, b: Track): FoundEvent | undefined {
    const { time, poseA, poseB } = this;
    if (this.couple(a, poseA, b, poseB) || this.couple(b, poseB, a, poseA) || a.head === b.head) return undefined;
    const [speedA, speedB] = [a.speedAt(time, poseA.index), b.speedAt(time, poseB.index)];
    const [cos, sin] = [Math.cos(poseB.heading - poseA.heading), Math.sin(poseB.heading - poseA.heading)];
    const value = Math.hypot(speedA - speedB * cos, speedB * sin);
    const isFromStart = !(Math.max(a.firstTime, b.firstTime) <= this.before);
    const hasPerson = a.body.class === "pedestrian" || b.body.class === "pedestrian";
    if (isFromStart && (hasPerson || Math.abs(Math.abs(speedA) - Math.abs(speedB)) < TOGETHER)) return undefined;
    const [vehicle, speed] = a.body.class === "pedestrian" ? [b, speedB] : [a, speedA];
    const boards = hasPerson && Math.abs(speed) < HALTING && vehicle.body.class !== "other";
    if (boards) return undefined;
    const vehicles = Math.abs(speedA) >= Math.abs(speedB) ? [a.name, b.name] : [b.name, a.name];
    return { kind: "overlap", time, vehicles, position: this.sweeps.meeting, value };
  }

  /** Why boxes that touch may not have collided. */
  private doubtOf(a: Track, b: Track, depth: number, position: number[]): string | undefined {
    const { site, poseA, poseB } = this;
    const crosses = Math.abs(Math.sin(poseA.heading - poseB.heading)) > 0.5;
    const areApart = site.areOnSeparateRoads(position, a.body, poseA.heading, b.body, poseB.heading);
    if (areApart && (crosses || !site.isSumo(a.body))) return "on roads that do not meet, in a net with no heights";
    if (depth <= -TOUCHING_M) return "between two samples";
    const isGuessed = !a.body.isSized || !b.body.isSized;
    if (!site.isSumo(a.body)) return isGuessed && depth < SURE_DEPTH_M ? "with guessed sizes" : undefined;
    const spacing = site.spacingOnLane(a, poseA, b, poseB);
    const isRearEnd =
      spacing !== undefined &&
      Math.abs(spacing) <= (spacing > 0 ? b : a).body.length &&
      a.body.class !== "pedestrian" &&
      b.body.class !== "pedestrian" &&
      lateralOffsetOf(a, poseA, b, poseB) < Math.max(a.body.width, b.body.width) / 2;
    if (!isRearEnd) return "where SUMO's model lets boxes clip";
    return isGuessed ? "with guessed sizes" : undefined;
  }
}
