import { type Thresholds, WAIT_NAMES } from "../../api/index.js";
import type { Frame, RunEvent } from "../../frame/index.js";
import type { Fold, FoldContext } from "../fold.js";
import type { Body } from "./body.js";
import { Braking } from "./braking.js";
import { Contacts } from "./contacts.js";
import type { FoundEvent } from "./found-event.js";
import { encroachmentSpanS, PostEncroachment } from "./post-encroachment.js";
import { Site } from "./site.js";
import { STUCK_S, Standstills } from "./standstills.js";
import { TimeToCollision } from "./time-to-collision.js";
import { Field, type Track } from "./track.js";
import { Tracks } from "./tracks.js";

/** Seconds for which a step waits for the next sample of a vehicle that is not in it. Live, a user waits too. */
const PATIENCE_S = { recorded: 8, live: 1 };
/** Conflicts are looked for at most this often, in seconds. */
const CONFLICT_STEP_S = 0.039;
/** Speeds and braking are worked out from so many seconds before a sample. */
const RECENT_S = 2;
const UNDRIVEN = ["pedestrian", "trailer", "drone", "other"];

/** Where the last of these vehicles is that is still there. Failing that, where the first was before it was taken away. */
function placeOf(tracks: readonly Track[], time: number): number[] | undefined {
  const stayed = tracks.findLast((track) => !track.isGone && track.leadsOn(track.count - 2));
  return stayed ? stayed.centreAt(time) : tracks[0]?.centreAt(time - 1e-3);
}

/** One episode's events: those that its player reports, and those that its poses show. */
export class EventFold implements Fold {
  /** In no order. One that is not over yet is changed in place. */
  readonly events: FoundEvent[] = [];
  hasVehicles = false;
  hasEnded = false;
  /** Its first and last frames' times. */
  readonly span = { from: Number.NaN, to: Number.NaN };
  private readonly tracks: Tracks;
  private readonly contacts: Contacts;
  private readonly braking = new Braking(this.events);
  private readonly standstills: Standstills;
  private readonly conflicts: { step(time: number): void }[];
  /** How far conflicts lag behind: a vehicle that brakes takes twice as long over the way that it would have gone. */
  private readonly lookAheadS: number;
  /** The times that are still to be looked at. */
  private readonly contactSteps: number[] = [];
  private readonly conflictSteps: number[] = [];
  private lastConflictStep = Number.NEGATIVE_INFINITY;
  private updatesSinceStep = 0;

  /** TTC and PET take most of the time, and are looked for only `withConflicts`. */
  constructor(
    readonly context: FoldContext,
    private readonly thresholds: Thresholds,
    withConflicts: boolean,
  ) {
    const { events } = this;
    const site = new Site(context);
    this.lookAheadS = withConflicts ? Math.max(PATIENCE_S.recorded, 2 * thresholds.ttc + 2) : 0;
    const keepsS = (body: Body) =>
      withConflicts
        ? this.lookAheadS + encroachmentSpanS(body, thresholds.pet)
        : this.span.to - (this.contactSteps[0] ?? this.span.to) + RECENT_S;
    this.tracks = new Tracks(context, site, events, keepsS);
    this.contacts = new Contacts(this.tracks, site, events, 3 * this.lookAheadS + RECENT_S);
    this.standstills = new Standstills(this.tracks, site, events);
    this.conflicts = withConflicts
      ? [
          new TimeToCollision(this.tracks, site, this.contacts, events, thresholds.ttc),
          new PostEncroachment(this.tracks, site, this.contacts, events, thresholds.pet),
        ]
      : [];
  }

  /** Whether its positions are too rough to tell conflicts from, as those of a mesoscopic run are. */
  get isRough(): boolean {
    return this.tracks.isRough === true;
  }

  /** The time up to which later frames hardly change the events. A standstill takes two minutes to count as stuck. */
  get settledUntil(): number {
    return this.span.to - this.lookAheadS - STUCK_S - RECENT_S;
  }

  add(frame: Frame): void {
    const { time, count, complete, acceleration } = frame;
    if (Number.isNaN(this.span.from)) this.span.from = time;
    this.span.to = time;
    this.hasVehicles ||= count > 0;
    const column = WAIT_NAMES.map((name) => frame.attributes?.get(name)).find(Boolean);
    const waits = column?.kind === "number" ? column.values : undefined;
    const reported = this.reportedIn(frame);
    this.tracks.add(frame, (track, slot) => {
      if (UNDRIVEN.includes(track.body.class)) return;
      if (!track.last(Field.parked)) this.braking.see(track, acceleration[slot]!);
      this.standstills.see(track, waits?.[slot] ?? Number.NaN);
    });
    for (const [event, tracks] of reported)
      this.events.push({ ...event, position: event.position ?? placeOf(tracks, time) });
    // Where each vehicle has times of its own, a step for each would take the square of the fleet.
    this.updatesSinceStep += count;
    if ((complete || 8 * this.updatesSinceStep >= this.tracks.all.length) && this.contactSteps.at(-1) !== time) {
      this.updatesSinceStep = 0;
      this.contactSteps.push(time);
    }
    this.takeSteps(time, complete);
  }

  end(): void {
    this.takeSteps(Number.POSITIVE_INFINITY, true);
    this.hasEnded = true;
    this.tracks.clear();
    this.contacts.end();
    this.conflicts.length = 0;
  }

  /** Each with the tracks of its vehicles, which this frame may end. */
  private reportedIn({ time, events = [] }: Frame): [FoundEvent, Track[]][] {
    // SUMO's SSM file holds every measure of a pair once one of them is critical.
    const isHarmless = ({ kind, value }: RunEvent) =>
      (kind === "ttc" || kind === "pet") && value! >= this.thresholds[kind];
    return events
      .filter((event) => !isHarmless(event))
      .map((event) => [
        { ...event, time, isReported: true },
        (event.vehicles ?? []).flatMap((name) => this.tracks.named(name) ?? []),
      ]);
  }

  private takeSteps(newest: number, isComplete: boolean): void {
    const { contactSteps, conflictSteps, tracks } = this;
    const patienceS = this.context.clock.held ? PATIENCE_S.live : PATIENCE_S.recorded;
    let step: number | undefined;
    while (contactSteps.length > 0 && (isComplete || contactSteps[0]! <= newest - patienceS)) {
      step = contactSteps.shift()!;
      this.contacts.step(step);
      if (this.conflicts.length > 0 && step >= this.lastConflictStep + CONFLICT_STEP_S) {
        conflictSteps.push(step);
        this.lastConflictStep = step;
      }
    }
    while (conflictSteps.length > 0 && conflictSteps[0]! <= newest - this.lookAheadS) {
      const time = conflictSteps.shift()!;
      for (const conflicts of this.conflicts) conflicts.step(time);
    }
    if (step !== undefined) tracks.forgetBefore(conflictSteps[0] ?? step);
  }
}
