import { computed, effect, signal, untracked } from "@preact/signals";
import type { ChartSize, PlotAnswer } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { runSource } from "../host-link.js";
import type { Session } from "../session.js";
import type { PlotChoices } from "./plot-choices.js";

/** A run that grows is plotted again after so long, or after so many times as long as the last plot took. */
const PAUSE = { leastMs: 700, timesWork: 4 };

/** Keeps the chosen plot up to date while its panel is open. The host stops reading when this stops asking. */
export class PlotFeed {
  /** Of the chart on screen. Undefined while there is none. */
  readonly size = signal<ChartSize | undefined>(undefined);
  readonly isCancelled = signal(false);
  private readonly received = signal<{ subject: string; answer: PlotAnswer } | undefined>(undefined);
  private readonly subject = computed(() =>
    JSON.stringify([this.session.state.value?.opening, this.choices.subject.value]),
  );
  readonly answer = computed(() =>
    this.received.value?.subject === this.subject.value ? this.received.value.answer : undefined,
  );
  /** Empty if there is nothing to ask. */
  private readonly question = computed(() => {
    const [request, size] = [this.choices.request.value, this.size.value];
    return request && size && !this.isCancelled.value ? JSON.stringify([this.subject.value, request, size]) : "";
  });
  /** Changes when the same question may get another answer. */
  private readonly runVersion = computed(() => {
    const { range, sceneRevision, roadRevision, busy, players = [] } = this.session.state.value ?? {};
    return JSON.stringify([range?.end, sceneRevision, roadRevision, Boolean(busy), players.map(({ state }) => state)]);
  });
  private isAsking = false;
  private endPause: (() => void) | undefined;

  constructor(
    private readonly session: Session,
    private readonly choices: PlotChoices,
  ) {
    this.subject.subscribe(() => {
      this.isCancelled.value = false;
    });
    this.question.subscribe(() => this.endPause?.());
    effect(() => {
      if (this.question.value && this.runVersion.value) untracked(() => void this.keepAsking());
    });
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.endPause = resolve;
      setTimeout(resolve, ms);
    });
  }

  private async keepAsking(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    for (let settled = ""; this.question.value && settled !== this.question.value + this.runVersion.value; ) {
      const [question, version, startMs] = [this.question.value, this.runVersion.value, performance.now()];
      const isDone = await this.ask();
      settled = isDone ? question + version : "";
      if (isDone && question === this.question.value)
        await this.pause(Math.max(PAUSE.leastMs, PAUSE.timesWork * (performance.now() - startMs)));
    }
    this.isAsking = false;
  }

  /** False while the host is still reading. */
  private async ask(): Promise<boolean> {
    const subject = this.subject.value;
    const body = { ...this.choices.request.value!, size: this.size.value! };
    const answer = await runSource("POST plot", { body }).catch(
      (error): PlotAnswer => ({ progress: 1, fault: messageOf(error), notes: [], runs: [] }),
    );
    if (subject !== this.subject.value) return false;
    const { progress } = answer;
    const shown = this.answer.value;
    // When a followed vehicle's route has grown, the whole chart stays until the new one is whole too.
    const stays = progress < 1 && shown?.chart && shown.progress === 1;
    if (!stays) this.received.value = { subject, answer };
    return progress === 1;
  }
}
