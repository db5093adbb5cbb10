import { computed, effect, signal } from "@preact/signals";
import type { Outlook } from "../../src/api/index.js";
import type { Attributes, Shape } from "../../src/frame/index.js";
import { runSource } from "./host-link.js";
import type { Session } from "./session.js";

const ROUTE = { color: "#2f8fffb0", width: 1.1 };
/** The answer about one time is not asked for more often than this. */
const ASK_EVERY_MS = 300;
/** Live details hold for the newest step, which the picture is a little behind. */
const SAME_TIME_S = 1e-3;

/** What is known of the selected vehicle beyond its pose, and its way drawn on the road. */
export class SelectedVehicle {
  private readonly answer = signal<{ key: string; outlook: Outlook } | undefined>(undefined);
  readonly outlook = computed(() =>
    this.answer.value?.key === this.session.selected.value ? this.answer.value?.outlook : undefined,
  );
  /** A live player's answer, unless the picture shows another time. */
  private readonly details = computed(() => {
    const { state, selected, playback } = this.session;
    const { time = Number.NaN, vehicle } = state.value?.details ?? {};
    const isNow = playback.mode.value === "live" || Math.abs(playback.time.value - time) < SAME_TIME_S;
    return isNow && vehicle?.key === selected.value ? vehicle : undefined;
  });
  private isAsking = false;
  private asked = "";

  constructor(private readonly session: Session) {
    effect(() => {
      if (this.question.value !== this.asked) void this.ask();
    });
    this.outlook.subscribe((outlook) =>
      session.stage.setRoute(outlook?.lines.map((points): Shape => ({ kind: "line", points, ...ROUTE }))),
    );
  }

  /** Those of the scene on screen win over a live player's, which may be of a later step. */
  get attributes(): Attributes {
    const { inspected } = this.session.scene;
    return {
      ...this.details.value?.attributes,
      ...(inspected?.key === this.session.selected.value && inspected?.attributes),
    };
  }

  private readonly question = computed(() => {
    const { selected, toldScene, state } = this.session;
    const { opening, sceneRevision, range } = state.value ?? {};
    if (!selected.value) return "";
    return JSON.stringify([
      selected.value,
      toldScene.value.time,
      opening,
      sceneRevision,
      range?.end,
      this.details.value?.route,
    ]);
  });

  private async ask(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.asked !== this.question.peek()) {
      this.asked = this.question.peek();
      const key = this.session.selected.peek();
      if (!key) break;
      const body = { key, at: this.session.toldScene.peek().time, route: this.details.peek()?.route };
      // A host that has stopped is told of elsewhere.
      const outlook = await runSource("POST outlook", { body }).catch(() => undefined);
      this.answer.value = outlook && { key, outlook };
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    }
    this.isAsking = false;
  }
}
