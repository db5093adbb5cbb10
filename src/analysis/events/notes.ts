import type { NewNote } from "../../api/index.js";
import { type Frame, InputError, nameOfKey, type RunEvent, vehicleKey } from "../../frame/index.js";
import type { Roads } from "../../scene/index.js";
import { type EpisodeClock, ownTime, type Timeline } from "../../timeline/index.js";

interface Note {
  id: number;
  clock: EpisodeClock;
  /** A frame's, on that clock. */
  time: number;
  event: RunEvent;
}

/** The user's own notes on a run. In a file, each is an event of its frame. Here they lie apart, so that they can change. */
export class Notes {
  all: readonly Note[] = [];
  /** Counts up with each change. */
  revision = 0;
  /** Counts up with each change that the user makes. */
  edits = 0;
  savedEdits = 0;
  private lastId = 0;

  constructor(
    private readonly timeline: Timeline,
    private readonly roads: Roads,
  ) {}

  get isUnsaved(): boolean {
    return this.edits > this.savedEdits;
  }

  private set(notes: readonly Note[], isEdit: boolean): void {
    this.all = notes;
    this.revision++;
    if (isEdit) this.edits++;
  }

  add({ text, time, vehicle, other, position }: NewNote): void {
    const name = vehicle && nameOfKey(vehicle);
    const episodes = this.timeline.episodes.filter(({ hasVehicles }) => hasVehicles);
    const begun = episodes.filter((episode) => episode.start <= ownTime(episode, time));
    const episode =
      begun.findLast(({ clock }) => name && vehicleKey(clock.controller, name) === vehicle) ??
      begun.find((one) => ownTime(one, time) <= one.end) ??
      begun.at(-1) ??
      episodes[0];
    if (!episode) throw new InputError("there is no run to make a note on yet");
    const { clock } = episode;
    const [frame] = episode.framesUpTo(ownTime(episode, time));
    const isOnDrawnRoad = !this.roads.at(time).transformOf(clock.controller);
    const event = {
      kind: "note",
      text,
      vehicles: name ? [name, ...(other ? [nameOfKey(other)] : [])] : undefined,
      byUser: true,
    };
    const note = { id: ++this.lastId, clock, time: frame?.time ?? episode.start };
    this.set([...this.all, { ...note, event: { ...event, position: isOnDrawnRoad ? position : undefined } }], true);
  }

  /** With no text, it deletes the note. */
  change(id: number, text: string | undefined): void {
    if (!this.all.some((note) => note.id === id)) throw new InputError("this note is not there any more");
    const changed = (note: Note) => (text ? { ...note, event: { ...note.event, text } } : []);
    this.set(
      this.all.flatMap((note) => (note.id === id ? changed(note) : note)),
      true,
    );
  }

  /** Takes the notes out of a recording's frame, and gives the frame without them. */
  takeFrom(frame: Frame, clock: EpisodeClock): Frame {
    const own = frame.events?.filter(({ byUser }) => byUser) ?? [];
    if (own.length === 0) return frame;
    this.set([...this.all, ...own.map((event) => ({ id: ++this.lastId, clock, time: frame.time, event }))], false);
    const others = frame.events!.filter(({ byUser }) => !byUser);
    return { ...frame, events: others.length > 0 ? others : undefined };
  }

  /** Gives a function that puts each note back into its frame. If a live run has dropped that, it is the first that is left. */
  restorer(): (frame: Frame, clock: EpisodeClock) => Frame {
    let left = this.all;
    return (frame, clock) => {
      const due = left.filter((note) => note.clock === clock && note.time <= frame.time);
      if (due.length === 0) return frame;
      left = left.filter((note) => !due.includes(note));
      return { ...frame, events: [...(frame.events ?? []), ...due.map(({ event }) => event)] };
    };
  }
}
