import { batch, computed, signal } from "@preact/signals";
import { DEFAULT_PERIOD_S } from "../../../src/analysis/index.js";
import type { PlotKind, PlotRequest } from "../../../src/api/index.js";
import { nameOfKey } from "../../../src/frame/index.js";
import type { Session } from "../session.js";

export type Zoom = Pick<PlotRequest, "from" | "to" | "distance" | "density">;
type Course = Pick<PlotRequest, "route" | "follow" | "distance">;

/** What the user has chosen to plot. It outlasts the panel, and goes with the run. */
export class PlotChoices {
  readonly kind = signal<PlotKind>("time-space");
  /** Of the time–space and the fundamental diagram. */
  readonly course = signal<Course | undefined>(undefined);
  /** Named as `--follow` takes them. */
  readonly vehicles = signal<readonly string[]>([]);
  /** One of `vehicles`. Without it, a spacing is to the leader. */
  readonly against = signal<string | undefined>(undefined);
  readonly values = signal<readonly string[]>(["speed"]);
  readonly period = signal(DEFAULT_PERIOD_S);
  readonly run = signal<string | undefined>(undefined);
  private readonly zooms = signal<Partial<Record<PlotKind, Zoom>>>({});
  readonly zoom = computed(() => this.zooms.value[this.kind.value]);

  /** Without the zoom. Undefined until there is enough to plot. */
  readonly subject = computed((): PlotRequest | undefined => {
    const [kind, run, course] = [this.kind.value, this.run.value, this.course.value];
    if (kind === "time-space") return course && { kind, run, ...course };
    if (kind === "fundamental")
      return course && { kind, run, route: course.route, follow: course.follow, period: this.period.value };
    const against = this.against.value;
    const follow = this.vehicles.value.filter((name) => name !== against);
    return follow.length > 0 ? { kind, run, follow, against, values: [...this.values.value] } : undefined;
  });
  readonly request = computed(() => this.subject.value && { ...this.subject.value, ...this.zoom.value });

  constructor(private readonly session: Session) {
    computed(() => session.state.value?.opening).subscribe(() => {
      // Whoever runs a simulator again wants the same plot of it.
      if (session.state.peek()?.opened.isRepeat) return;
      batch(() => {
        this.course.value = this.against.value = this.run.value = undefined;
        this.vehicles.value = [];
        this.values.value = ["speed"];
        this.zooms.value = {};
      });
    });
  }

  /** With its controller where there are several, as two may have one name. */
  nameOf(key: string): string {
    const controllers = new Set(this.session.state.peek()?.runs.map(({ controller }) => controller));
    const name = nameOfKey(key);
    return controllers.size > 1 ? `${key.slice(0, key.indexOf("\0"))}/${name}` : name;
  }

  setZoom(zoom: Zoom | undefined): void {
    this.zooms.value = { ...this.zooms.value, [this.kind.value]: zoom };
  }

  setCourse(course: Course | undefined): void {
    batch(() => {
      this.course.value = course;
      this.zooms.value = { vehicle: this.zooms.value.vehicle };
    });
  }

  setVehicles(names: readonly string[]): void {
    batch(() => {
      this.vehicles.value = [...new Set(names)];
      if (names.length < 2 || !names.some((name) => name === this.against.value)) this.against.value = undefined;
      this.zooms.value = { ...this.zooms.value, vehicle: undefined };
    });
  }

  /** The last value stays. */
  toggleValue(name: string): void {
    const values = this.values.value;
    const toggled = values.includes(name) ? values.filter((one) => one !== name) : [...values, name];
    if (toggled.length > 0) this.values.value = toggled;
  }

  /** One value of one vehicle. */
  showVehicle(key: string, value: string): void {
    batch(() => {
      this.kind.value = "vehicle";
      this.setVehicles([this.nameOf(key)]);
      this.values.value = [value];
    });
  }
}
