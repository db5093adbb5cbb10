import type { Frame } from "./frame.js";
import type { ReadItem } from "./read-item.js";

/** The direction of a shorter move is mostly noise. */
const MIN_MOVE_M = 0.02;
/** How many updates a file's reader may hold back while it waits for a vehicle to move. */
const LOOK_AHEAD_UPDATES = 200_000;
const MAX_TRAVELLERS = 500_000;

interface Traveller {
  x: number;
  y: number;
  heading: number;
  /** Its samples from before it first moved. */
  unturned: [Frame, number][];
}

/** Gives a sample without a heading its direction of travel. */
export class TravelHeadings {
  /** How many vehicles have samples that wait for their first move. */
  waiting = 0;
  private readonly byController = new Map<string, Map<string, Traveller>>();

  /** With `patchesEarlier`, a vehicle's first move also turns its samples in the frames before. */
  constructor(
    private readonly patchesEarlier = false,
    private readonly minMoveM = MIN_MOVE_M,
  ) {}

  forget(controller: string): void {
    this.byController.delete(controller);
  }

  fill(frame: Frame): void {
    let travellers = this.byController.get(frame.controller);
    if (!travellers) {
      if (!frame.heading.subarray(0, frame.count).includes(Number.NaN)) return;
      travellers = new Map();
      this.byController.set(frame.controller, travellers);
    }
    if (travellers.size > MAX_TRAVELLERS) travellers.clear();
    for (let slot = 0; slot < frame.count; slot++) {
      const [x, y, given] = [frame.x[slot]!, frame.y[slot]!, frame.heading[slot]!];
      const traveller = travellers.get(frame.names[slot]!) ?? { x, y, heading: given, unturned: [] };
      travellers.set(frame.names[slot]!, traveller);
      if (!Number.isNaN(given) || Math.hypot(x - traveller.x, y - traveller.y) >= this.minMoveM) {
        // A negative speed says that it is reversing.
        const sign = frame.speed[slot]! < 0 ? -1 : 1;
        traveller.heading = Number.isNaN(given)
          ? Math.atan2(sign * (y - traveller.y), sign * (x - traveller.x))
          : given;
        traveller.x = x;
        traveller.y = y;
        if (traveller.unturned.length > 0) this.waiting--;
        for (const [earlier, earlierSlot] of traveller.unturned.splice(0))
          earlier.heading[earlierSlot] = traveller.heading;
      }
      frame.heading[slot] = traveller.heading;
      if (this.patchesEarlier && Number.isNaN(traveller.heading) && traveller.unturned.push([frame, slot]) === 1)
        this.waiting++;
    }
    for (const name of frame.removed) if (!travellers.get(name)?.unturned.length) travellers.delete(name);
  }

  /** The frames so far have been handed on, and must not change any more. */
  stopWaiting(): void {
    for (const travellers of this.byController.values())
      for (const { unturned } of travellers.values()) unturned.length = 0;
    this.waiting = 0;
  }
}

/** In a file, a vehicle's first sample already faces the way that it is about to go, unless the file is still growing. */
export async function* withTravelHeadings(
  items: AsyncIterable<ReadItem>,
  isGrowing = (): boolean => false,
  minMoveM = MIN_MOVE_M,
): AsyncIterable<ReadItem> {
  const headings = new TravelHeadings(true, minMoveM);
  const held: ReadItem[] = [];
  let heldUpdates = 0;
  for await (const item of items) {
    held.push(item);
    if (item.kind === "frame") {
      headings.fill(item.frame);
      heldUpdates += item.frame.count + 1;
    }
    if (headings.waiting > 0 && heldUpdates < LOOK_AHEAD_UPDATES && !isGrowing()) continue;
    if (headings.waiting > 0) headings.stopWaiting();
    heldUpdates = 0;
    yield* held.splice(0);
  }
  yield* held;
}
