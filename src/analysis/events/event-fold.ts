import { WAIT_NAMES } from "../../api/index.js";
import type { Frame } from "../../frame/index.js";
import type { Fold, FoldContext } from "../fold.js";
import type { Body } from "./body.js";
import { Braking } from "./braking.js";
import { Contacts } from "./contacts.js";
import type { FoundEvent, Thresholds } from "./found-event.js";
import { encroachmentSpanS, PostEncroachment } from "./post-encroachment.js";
import { Site } from "./site.js";
import { Standstills } from "./standstills.js";
import { TimeToCollision } from "./time-to-collision.js";
import { Field } from "./track.js";
import { Tracks } from "./tracks.js";

/** Seconds for which a step waits for the next sample of a vehicle that is not in it. Live, a user waits too. */
const PATIENCE_S = { recorded: 8, live: 1 };
/** Conflicts are looked for at most this often, in seconds. */
const CONFLICT_STEP_S = 0.039;
/** Speeds and braking are worked out from so many seconds before a sample. */
const RECENT_S = 2;
const UNDRIVEN = ["pedestrian", "trailer", "drone", "other"];

/** One episode's events: those that its player reports, and those that its poses show. */
export class EventFold implements Fold {
  /** In no order. One that is not over yet is changed in place. */
  readonly events: FoundEvent[] = [];
  hasVehicles = false;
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
    this.standstills = new Standstills(site, events);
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

  add(frame: Frame): void {
    const { time, count, complete, acceleration } = frame;
    if (Number.isNaN(this.span.from)) this.span.from = time;
    this.span.to = time;
    this.hasVehicles ||= count > 0;
    const column = WAIT_NAMES.map((name) => frame.attributes?.get(name)).find(Boolean);
    const waits = column?.kind === "number" ? column.values : undefined;
    this.tracks.add(frame, (track, slot) => {
      if (UNDRIVEN.includes(track.body.class)) return;
      if (!track.last(Field.parked)) this.braking.see(track, acceleration[slot]!);
      this.standstills.see(track, waits?.[slot] ?? Number.NaN);
    });
    this.takeReported(frame);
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
    this.tracks.clear();
    this.conflicts.length = 0;
  }

  private takeReported({ time, events = [] }: Frame): void {
    for (const event of events) {
      // SUMO's SSM file holds every measure of a pair once one of them is critical.
      if ((event.kind === "ttc" || event.kind === "pet") && event.value! >= this.thresholds[event.kind]) continue;
      const position = event.position ?? this.tracks.named(event.vehicles?.[0] ?? "")?.centreAt(time);
      this.events.push({ ...event, time, position, isReported: true });
    }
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
