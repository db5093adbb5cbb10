import { computed, type ReadonlySignal } from "@preact/signals";
import type { CompareMode, DisplayOptions, HostState, Side } from "../../../src/api/index.js";
import type { Scene, SignalStates } from "../../../src/frame/index.js";
import { steady } from "../steady.js";
import { SceneFilter } from "./scene-filter.js";

const signalsOf = ({ signalsOf = {} }: Scene, { controllers }: Side): SignalStates =>
  Object.assign({}, ...controllers.map((controller) => signalsOf[controller]));

/** Which two of a run's files or players are compared, and what each has of a scene. */
export class Comparison {
  /** All that could be chosen. */
  readonly all = steady(() => this.state.value?.sides ?? []);
  /** The two, or none. */
  readonly pair = steady((): Side[] => {
    const chosen = (this.options.value.sides ?? []).flatMap((index) => this.all.value[index] ?? []);
    return chosen.length === 2 ? chosen : this.all.value.slice(0, 2);
  });
  /** Undefined with nothing to compare. */
  readonly mode = computed((): CompareMode | undefined =>
    this.pair.value.length === 2
      ? (this.options.value.compare ?? (this.state.value?.isComparison ? "overlay" : undefined))
      : undefined,
  );
  private readonly filters = [new SceneFilter(), new SceneFilter()];
  private readonly shapes = new WeakMap<object, Scene["shapes"][]>();

  constructor(
    private readonly state: ReadonlySignal<HostState | undefined>,
    private readonly options: ReadonlySignal<DisplayOptions>,
  ) {}

  labelOf(controller: string): string {
    return this.all.value.find(({ controllers }) => controllers.includes(controller))?.label ?? controller;
  }

  /** The states that one controller's vehicles obey. */
  signalsFor(scene: Scene, controller: string | undefined): SignalStates {
    const side = this.all.value.find(({ controllers }) => controller !== undefined && controllers.includes(controller));
    return this.mode.value && side ? signalsOf(scene, side) : scene.signals;
  }

  /** One side's vehicles, signals and shapes. The same object each time. */
  partOf(scene: Scene, index: number): Scene {
    const side = this.pair.value[index]!;
    const part = this.filters[index]!.apply(scene, (slot) =>
      side.controllers.includes(scene.descriptions[slot]!.controller),
    );
    return Object.assign(part, { signals: signalsOf(scene, side), shapes: this.shapesOf(scene)?.[index] });
  }

  private shapesOf({ shapes }: Scene): Scene["shapes"][] | undefined {
    if (shapes && !this.shapes.has(shapes)) {
      const of = ({ controllers }: Side) =>
        new Map([...shapes].filter(([key]) => controllers.includes(key.slice(0, key.indexOf("\0")))));
      this.shapes.set(shapes, this.pair.value.map(of));
    }
    return shapes && this.shapes.get(shapes);
  }

  /** In one picture a junction can show only one plan's signals: those of the first side that has any, which is then named. */
  oneSidesSignals(scene: Scene): { signals: SignalStates; owner: string } | undefined {
    if (!this.mode.value || this.mode.value === "split") return undefined;
    const sides = [...this.pair.value, ...this.all.value];
    const owner = sides.find((side) => Object.keys(signalsOf(scene, side)).length > 0);
    return owner && { signals: signalsOf(scene, owner), owner: owner.label };
  }
}
