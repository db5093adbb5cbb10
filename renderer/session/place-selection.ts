import { computed, effect, signal, untracked } from "@preact/signals";
import { messageOf, type Shape } from "../../src/frame/index.js";
import type { PlaceDetails, PlaceRef } from "../../src/road/index.js";
import type { Point } from "../scene/index.js";
import { runSource } from "./host-link.js";
import type { Session } from "./session.js";

const ACCENT = "#2f8fff";
/** A click may miss a road by so many CSS pixels. */
const TOLERANCE_PX = 8;
/** The camera shows so many metres around a place. */
const SURROUNDINGS_M = 22;
/** Around a large place it is this share of its size, since panels cover the picture's edges. */
const PANEL_SHARE = 0.1;

/** On a road that is coloured by a measure, a tint would read as another value. */
function marksOf({ outlines }: PlaceDetails, isMeasured: boolean): Shape[] {
  return outlines.flatMap((points): Shape[] => {
    const outline: Shape = {
      kind: "polygon",
      points,
      color: isMeasured ? "#1c2330" : ACCENT,
      fill: false,
      width: 0.18,
      layer: 1,
    };
    return isMeasured ? [outline] : [{ kind: "polygon", points, color: `${ACCENT}47` }, outline];
  });
}

/** The selected lane, junction, signal or other place. A place or a vehicle is selected, never both. */
export class PlaceSelection {
  readonly selected = signal<PlaceRef | undefined>(undefined);
  /** Undefined while it is being fetched, and null if the road on screen has no such place. */
  readonly details = signal<PlaceDetails | null | undefined>(undefined);
  private wantsCamera = false;
  /** Generation counter: the answer to a click is dropped if something else has been chosen since. */
  private choices = 0;

  constructor(private readonly session: Session) {
    const { state, link } = session;
    const opening = computed(() => state.value?.opening);
    opening.subscribe(() => state.peek()?.opened.isRepeat || this.select(undefined));
    session.selected.subscribe((vehicle) => vehicle && this.select(undefined));
    effect(() => {
      opening.value;
      const [place, revision] = [this.selected.value, session.roadRevision.value];
      let isWanted = true;
      untracked(() => void this.fetch(place, revision, () => isWanted));
      return () => {
        isWanted = false;
      };
    });
    effect(() => {
      const [details, measure] = [this.details.value, session.display.roads.measure.value];
      untracked(() => session.stage.setMarks("place", details ? marksOf(details, measure !== undefined) : undefined));
    });
    const signalId = computed(() => this.details.value?.signal?.id);
    effect(() => {
      link.connections.value;
      opening.value;
      link.send({ kind: "inspect", vehicle: session.selected.value, signal: signalId.value });
    });
  }

  select(place: PlaceRef | undefined, fly = false): void {
    this.choices++;
    this.wantsCamera = fly;
    if (place) this.session.select(undefined);
    this.selected.value = place && { kind: place.kind, id: place.id };
  }

  /** Selects what is at a point of the canvas. With nothing there, it selects no place. */
  async selectAt(cssX: number, cssY: number): Promise<void> {
    const { stage, roadRevision } = this.session;
    const [head, point] = [stage.pickSignal(cssX, cssY), stage.groundAt(cssX, cssY)];
    const revision = roadRevision.peek();
    if (head !== undefined || !point || !revision)
      return this.select(head === undefined ? undefined : { kind: "signal", id: head });
    const [choice, [x, y, z]] = [++this.choices, point];
    const query = { x, y, z, tolerance: TOLERANCE_PX * stage.metresPerPixel(), revision };
    // A host that has stopped is told of elsewhere.
    const answer = await runSource("GET place/at", { query }).catch(() => undefined);
    if (choice === this.choices) this.select(answer?.place);
  }

  /** Brings the camera to the selected place. */
  fly(): void {
    const { session } = this;
    const corners = this.details.peek()?.outlines.flat() ?? [];
    if (corners.length === 0) return;
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]!).sort((a, b) => a - b)) as [
      number[],
      number[],
    ];
    const z = corners[0]![2] ?? session.stage.getView().target[2];
    const room = Math.max(SURROUNDINGS_M, PANEL_SHARE * Math.max(xs.at(-1)! - xs[0]!, ys.at(-1)! - ys[0]!));
    const around = [xs[0]! - room, xs.at(-1)! + room].flatMap((x) =>
      [ys[0]! - room, ys.at(-1)! + room].map((y): Point => [x, y, z]),
    );
    session.setCamera(session.camera.peek() === "top" ? "top" : "overview");
    session.stage.frame(around);
  }

  private async fetch(place: PlaceRef | undefined, revision: number, isWanted: () => boolean): Promise<void> {
    const shown = this.details.peek();
    if (shown?.kind !== place?.kind || shown?.id !== place?.id) this.details.value = undefined;
    if (!place) return;
    try {
      const answer = await runSource("GET place", { query: { ...place, revision } });
      if (!isWanted()) return;
      this.details.value = answer.place ?? null;
      if (this.wantsCamera) this.fly();
      this.wantsCamera = false;
    } catch (error) {
      if (isWanted()) this.session.notify("error", `${place.id} cannot be looked up: ${messageOf(error)}`);
    }
  }
}
