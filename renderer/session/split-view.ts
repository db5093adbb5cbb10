import { computed, type ReadonlySignal } from "@preact/signals";
import { nameOfKey, type Scene, vehicleKey } from "../../src/frame/index.js";
import type { Stage } from "../scene/index.js";
import type { Display } from "./display/display.js";

interface Viewport {
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly display: Display;
  readonly drawn: Scene;
  readonly selected: ReadonlySignal<string | undefined>;
}

/** Two runs side by side. The stage has the right half of the screen and draws both, and the left half is a copy. */
export class SplitView {
  readonly canvas = Object.assign(document.createElement("canvas"), { id: "first-side", hidden: true });
  readonly isOn = computed(() => this.session.display.comparison.mode.value === "split");

  constructor(private readonly session: Viewport) {
    session.canvas.after(this.canvas);
    this.canvas.ariaLabel = "The first run's 3D scene";
    session.stage.takeInputFrom(this.canvas);
    this.isOn.subscribe((isOn) => {
      this.canvas.hidden = !isOn;
      document.body.classList.toggle("split", isOn);
    });
  }

  /** In place of the stage's own `render`, and with the same answer. */
  render(wallDtS: number): boolean {
    const { stage, display, drawn, canvas: source } = this.session;
    const put = (side: number) => {
      const part = display.comparison.partOf(drawn, side);
      const key = this.session.selected.peek() ?? "";
      const { controllers } = display.comparison.pair.peek()[side]!;
      stage.showRoute(controllers.some((one) => vehicleKey(one, nameOfKey(key)) === key));
      stage.setPart(part);
      display.show(part, side);
      return part;
    };
    const first = put(0);
    const isEasing = stage.render(wallDtS);
    // Setting the size also clears the canvas and resets its pen.
    Object.assign(this.canvas, { width: source.width, height: source.height });
    this.canvas.getContext("2d")!.drawImage(source, 0, 0);
    display.drawOnCopy(first, this.canvas);
    const second = put(1);
    stage.repaint();
    display.drawOnScreen(second, 1);
    stage.setPart(drawn);
    stage.showRoute(true);
    return isEasing;
  }
}
