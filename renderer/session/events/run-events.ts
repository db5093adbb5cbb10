import { computed, effect, signal, untracked } from "@preact/signals";
import {
  CONFLICT_KINDS,
  CRITICAL_THRESHOLDS,
  EVENT_KINDS,
  type EventFilter,
  type EventOrder,
  type EventSummary,
  type EventWork,
  type ListedEvent,
  type NewNote,
} from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { LEAD_S } from "../display/event-marks.js";
import { hostControl, runSource } from "../host-link.js";
import type { Session } from "../session.js";
import { steady } from "../steady.js";
import { frameEvent } from "./go-to-event.js";

const ASK_EVERY_MS = 400;
/** Live players that have gone further than this past a collision are left there, and the picture goes back to it. */
const OVERRUN_S = 0.6;

/** The note that is being written: a new one at this place, or the one with this id. */
export interface NoteDraft {
  text: string;
  id?: number;
  place?: Omit<NewNote, "text">;
}

/** The events of the run on screen: what is known of them, what the user wants to see, and going to them. */
export class RunEvents {
  readonly summary = signal<EventSummary | undefined>(undefined);
  readonly text = signal("");
  readonly order = signal<EventOrder>("time");
  readonly thresholds = steady(() => this.session.display.options.value.thresholds ?? CRITICAL_THRESHOLDS);
  readonly filter = steady(
    (): EventFilter => ({
      hidden: [...(this.session.display.options.value.hideEvents ?? [])],
      text: this.text.value,
      thresholds: this.thresholds.value,
    }),
  );
  /** The one that the user last went to, and its place in the list if that is known. */
  readonly chosen = signal<{ event: ListedEvent; index?: number } | undefined>(undefined);
  readonly isListOpen = signal(false);
  readonly isCancelled = signal(false);
  readonly pausesOnCollision = computed(() => this.summary.value?.pausing !== undefined);
  /** How many collisions the user has been told of. */
  readonly acknowledged = signal(0);
  readonly draft = signal<NoteDraft | undefined>(undefined);
  readonly wantsConflicts = computed(() => CONFLICT_KINDS.some((kind) => !this.filter.value.hidden.includes(kind)));
  /** What has been done for this run unasked, and is not done again, since the user may have undone it. */
  private done = { overlay: false, conflicts: false };
  /** Generation counter: an answer is dropped if a later question was asked, or another run is shown. */
  private readonly asked = { summary: 0, going: 0 };
  private askedAbout = "";
  private isAsking = false;
  private playedTo = Number.NaN;

  constructor(private readonly session: Session) {
    computed(() => session.state.value?.opening).subscribe(() => this.reset());
    this.chosen.subscribe((chosen) => {
      session.display.eventMarks.chosen = chosen?.event;
      session.redraw();
    });
    this.isListOpen.subscribe((isOpen) => {
      if (isOpen) this.showConflicts();
      else this.acknowledged.value = this.summary.peek()?.collisions.count ?? 0;
    });
    effect(() => {
      void [this.filter.value, this.isListOpen.value, this.isCancelled.value];
      untracked(() => void this.refresh());
    });
    session.frames.subscribe(() => this.pauseReplay());
    setInterval(() => this.isAsking || !this.mayHaveChanged || void this.refresh(), ASK_EVERY_MS);
  }

  private reset(): void {
    const { display, state } = this.session;
    this.asked.summary++;
    this.asked.going++;
    this.askedAbout = "";
    this.session.notices.dismiss("events");
    this.summary.value = this.chosen.value = this.draft.value = undefined;
    this.acknowledged.value = 0;
    this.isCancelled.value = false;
    display.eventMarks.renew(String(state.peek()?.opening), 0, true);
    if (state.peek()?.opened.isRepeat) return;
    this.text.value = "";
    this.done = { overlay: false, conflicts: false };
    display.change({ hideEvents: CONFLICT_KINDS, thresholds: this.thresholds.peek() });
    if (this.isListOpen.peek()) this.showConflicts();
  }

  private showMarks(): void {
    const { display } = this.session;
    if (!this.done.overlay && !display.options.peek().overlays.includes("events")) display.toggle("events");
    this.done.overlay = true;
  }

  private showConflicts(): void {
    this.showMarks();
    if (!this.done.conflicts) this.session.display.change({ hideEvents: [] });
    this.done.conflicts = true;
  }

  toggleKind(kind: string): void {
    const { hidden } = this.filter.peek();
    this.session.display.change({
      hideEvents: hidden.includes(kind) ? hidden.filter((one) => one !== kind) : [...hidden, kind],
    });
  }

  private get work(): EventWork {
    if (this.isListOpen.peek() && !this.isCancelled.peek()) return this.wantsConflicts.peek() ? "all" : "others";
    // Reading a file comes first.
    return this.session.state.peek()?.busy ? "none" : "quietly";
  }

  private get about(): string {
    const { opening, sceneRevision, range, busy, table, players, following, opened } = this.session.state.peek() ?? {};
    const states = players?.map(({ state, silent }) => [state, silent]);
    return JSON.stringify([opening, sceneRevision, range, !busy, table?.revision, states, following, opened]);
  }

  private get mayHaveChanged(): boolean {
    const { progress, isStale } = this.summary.peek() ?? {};
    if (!progress || isStale || this.about !== this.askedAbout) return true;
    return progress.others < 1 || (this.work === "all" && progress.conflicts < 1);
  }

  private async refresh(): Promise<void> {
    const { state, link, display, scene } = this.session;
    if (!state.peek()?.range || !link.connected.peek()) return;
    const [question, about] = [++this.asked.summary, this.about];
    this.isAsking = true;
    try {
      const summary = await runSource("POST events/summary", { body: { ...this.filter.peek(), work: this.work } });
      if (question !== this.asked.summary) return;
      const before = this.summary.peek();
      this.askedAbout = about;
      this.summary.value = summary;
      display.eventMarks.renew(`${state.peek()?.opening} ${summary.revision}`, scene.time);
      if (summary.collisions.count > 0) this.showMarks();
      const pausedAt = summary.pausing?.at;
      if (before && pausedAt && pausedAt.id !== before.pausing?.at?.id) this.showPausedAt(pausedAt);
    } catch (error) {
      if (this.isListOpen.peek() && !this.isCancelled.peek() && link.connected.peek()) {
        this.session.notify("error", `The events cannot be listed: ${messageOf(error)}`);
        this.isCancelled.value = true;
      }
    } finally {
      this.isAsking = false;
    }
  }

  private showPausedAt(event: ListedEvent): void {
    const { playback, state } = this.session;
    // Whoever has gone back into the past is not torn away from it.
    if (playback.mode.peek() !== "live") return;
    if ((state.peek()?.range?.end ?? 0) > event.time + OVERRUN_S) playback.seek(event.time);
    this.choose(event, event.time);
  }

  /** In the past no player can be paused, so the picture is. */
  private pauseReplay(): void {
    const { playback, scene } = this.session;
    const isPlaying = playback.mode.peek() === "playing" && !playback.isJumping;
    const from = this.playedTo;
    this.playedTo = isPlaying ? scene.time : Number.NaN;
    const { pausing, collisions } = this.summary.peek() ?? {};
    const time = isPlaying && pausing ? collisions?.times.find((one) => one > from && one <= scene.time) : undefined;
    if (time === undefined) return;
    playback.pause();
    playback.seek(time);
    const body = {
      hidden: EVENT_KINDS.filter((kind) => kind !== "collision"),
      text: "collision",
      order: "time" as const,
      by: 1 as const,
      time,
    };
    void this.attempt(async () => {
      const { event } = await runSource("POST events/next", { body });
      if (event) this.choose(event, time);
    });
  }

  private async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.session.notify("error", messageOf(error));
      return false;
    }
  }

  private choose(event: ListedEvent, time: number, index?: number): void {
    const going = ++this.asked.going;
    this.showMarks();
    this.chosen.value = { event, index };
    void this.attempt(() => frameEvent(this.session, event, time, () => going === this.asked.going));
  }

  /** Pauses a little before it, with its vehicles in the picture. A note is about its very moment. */
  goTo(event: ListedEvent, index?: number): void {
    const { playback, state } = this.session;
    const episode = state
      .peek()
      ?.runs.findLast(({ controller, start }) => controller === event.controller && start <= event.time + 1e-6);
    const time = Math.max(
      episode?.start ?? state.peek()?.range?.start ?? 0,
      event.time - (event.kind === "note" ? 0 : LEAD_S),
    );
    playback.pause();
    playback.seek(time);
    this.choose(event, time, index);
  }

  /** To the next in the list, or the one before. It goes on from the last one, unless the user has left that one's time. */
  step(by: 1 | -1): Promise<boolean> {
    return this.attempt(async () => {
      const { playback } = this.session;
      const [last, time] = [this.chosen.peek()?.event, playback.time.peek()];
      const order = this.isListOpen.peek() ? this.order.peek() : "time";
      const id = last && (order === "gravity" || Math.abs(time - last.time) <= 2 * LEAD_S) ? last.id : undefined;
      const going = ++this.asked.going;
      const { event, index } = await runSource("POST events/next", {
        body: { ...this.filter.peek(), order, by, time, id },
      });
      if (going !== this.asked.going) return;
      this.session.notices.dismiss("events");
      const more = this.done.conflicts ? "" : " The list of events looks for conflicts too.";
      if (event) this.goTo(event, index);
      else this.session.notify("info", `There is no ${by > 0 ? "later" : "earlier"} event.${more}`, "events");
    });
  }

  async setPausing(onCollision: boolean): Promise<void> {
    await this.attempt(() => hostControl("POST events/pause", { body: { onCollision } }));
    await this.refresh();
  }

  /** It is about the time on screen, and the event that was just gone to, or the selected vehicle, or else the middle of the picture. */
  beginNote(): void {
    const { scene, selected, stage, state } = this.session;
    if (!state.peek()?.range) return;
    const { event } = this.chosen.peek() ?? {};
    const isAtEvent =
      event && scene.time >= event.time - 2 * LEAD_S && scene.time <= (event.end ?? event.time) + LEAD_S;
    const parties = isAtEvent && (!selected.peek() || event.vehicles.includes(selected.peek()!)) ? event.vehicles : [];
    const [vehicle = selected.peek(), other] = parties;
    const slot = scene.names.lastIndexOf(vehicle ?? "", scene.count - 1);
    const position = slot < 0 ? stage.getView().target : [scene.x[slot]!, scene.y[slot]!, scene.z[slot]!];
    this.draft.value = {
      text: "",
      place: { time: scene.time, vehicle: parties[0] ?? scene.names[slot], other, position },
    };
  }

  /** With no text, a note is deleted. */
  async saveNote({ id, place, text }: NoteDraft): Promise<void> {
    const isSaved = await this.attempt(async () => {
      if (id !== undefined) await hostControl("PUT notes", { body: { id, text: text.trim() || undefined } });
      else if (place && text.trim()) await hostControl("POST notes", { body: { ...place, text: text.trim() } });
    });
    if (isSaved) this.draft.value = undefined;
    if (this.filter.peek().hidden.includes("note")) this.toggleKind("note");
    this.showMarks();
    await this.refresh();
  }
}
