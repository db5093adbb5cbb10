import { computed, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Cut } from "../../src/api/index.js";
import type { Appearance } from "../../src/frame/index.js";
import type { PlaceRef } from "../../src/road/index.js";
import type { Quality } from "../scene/index.js";
import { Exporter } from "./capture/exporter.js";
import { RunEvents } from "./events/run-events.js";
import { Models } from "./models.js";
import { PlaceSelection } from "./place-selection.js";
import { Plots } from "./plots/plots.js";
import { SelectedVehicle } from "./selected-vehicle.js";
import { Session } from "./session.js";
import { isGuessed } from "./spawned.js";
import { TableCommands } from "./table/commands.js";
import { rowNamed } from "./table/edits.js";
import { TableView } from "./table/table-view.js";
import { UserSettings } from "./user-settings.js";

export interface Panel {
  id: string;
  title: string;
  /** It opens and closes the panel. `keyOf` in panels/keys.ts says how keys are written. */
  key: string;
  /** What that key does, for tooltips and the list of keys. */
  label: string;
  /** One panel at a time is open in each place. */
  place: "drawer" | "side" | "dialog";
  Component: FunctionComponent;
  /** A shared page does not have it. */
  needsHost?: boolean;
}

/** The page's one state: a session, and all that only the panels need. */
export class PageState extends Session {
  readonly models = new Models(this);
  readonly tableView = new TableView(this.table, this.state);
  readonly tableCommands = new TableCommands(this.table, this.tableView);
  readonly place = new PlaceSelection(this);
  readonly settings = new UserSettings(this);
  readonly plots = new Plots(this);
  readonly exporter = new Exporter(this, this.plots.choices.subject);
  readonly events = new RunEvents(this);
  readonly vehicle = new SelectedVehicle(this);
  /** What the vehicle's panel plots: `speed`, `acceleration` or an attribute. */
  readonly plotted = signal("speed");
  /** The id of the panel that is open in each place. */
  readonly drawer = signal<string | undefined>(undefined);
  readonly side = signal<string | undefined>(undefined);
  readonly dialog = signal<string | undefined>(undefined);
  readonly quality = signal<Quality>("auto");
  readonly showsFrameRate = signal(false);
  readonly isTypingTime = signal(false);
  readonly listOrder = signal<{ column: string; direction: 1 | -1 } | undefined>(undefined);
  /** What the Share panel has chosen of this run. */
  readonly sharedCut = signal<Cut>({});
  readonly isMuted = signal(false);
  /** What the next click on the road means, in place of selecting a vehicle. */
  readonly pointing = signal<"obstacle" | "send" | undefined>(undefined);
  readonly flowView = {
    showsDirections: signal(false),
    showsCells: signal(false),
    /** The one height that the overlays show, if not all. */
    cutZ: signal<number | undefined>(undefined),
    /** Whether the next click places the block, and not the target. */
    placesBlock: signal(false),
  };

  constructor(
    canvas: HTMLCanvasElement,
    readonly panels: readonly Panel[],
  ) {
    super(canvas);
    computed(() => this.state.value?.opening).subscribe(() => (this.sharedCut.value = {}));
    this.models.dropped.subscribe((drops) => drops > 0 && this.showDroppedModel());
    this.selected.subscribe(() => this.goToSelectedRow());
    // The gallery is for the selected vehicle, unless the user comes from a row of the editor.
    let before: string | undefined;
    this.drawer.subscribe((tab) => {
      if (tab === "models" && before !== "definitions") this.goToSelectedRow();
      before = tab;
    });
  }

  /** Opens its panel. `fly` also brings the camera there. */
  selectPlace(place: PlaceRef | undefined, { fly = false } = {}): void {
    this.place.select(place, fly);
  }

  openPanelIn(place: Panel["place"]): Panel | undefined {
    return this.panels.find(({ id }) => id === this[place].value);
  }

  selectedAppearance(): Appearance | undefined {
    return this.scene.descriptions[this.scene.names.indexOf(this.selected.value ?? "")];
  }

  /** A vehicle whose row is only a guess has none yet, and so gets the empty one. */
  private goToSelectedRow(): void {
    const appearance = this.selectedAppearance();
    if (appearance)
      this.tableView.goTo(isGuessed(appearance) ? -1 : rowNamed(this.table.sheet.peek(), appearance.definition));
  }

  private showDroppedModel(): void {
    // Whoever drops a model with no table in sight means it for the selected vehicle, or for a new row.
    if (!this.drawer.peek()) this.tableView.goTo(-1);
    this.drawer.value = "models";
  }
}
