import { computed, signal } from "@preact/signals";
import type { SavedView, Settings } from "../../src/api/index.js";
import { messageOf } from "../../src/frame/index.js";
import { hostControl } from "./host-link.js";
import type { Session } from "./session.js";

/** The saved views and the recent files, which the host keeps from one start to the next. */
export class UserSettings {
  readonly views = signal<SavedView[]>([]);
  readonly recent = signal<Settings["recent"]>([]);
  private shown = -1;

  constructor(private readonly session: Session) {
    computed(() => this.session.state.value?.opening).subscribe(async (opening) => {
      const settings = opening === undefined ? undefined : await this.orWarn(hostControl("POST settings"));
      if (!settings) return;
      this.views.value = settings.views;
      this.recent.value = settings.recent;
    });
  }

  private async orWarn<Answer>(answer: Promise<Answer>): Promise<Answer | undefined> {
    try {
      return await answer;
    } catch (error) {
      this.session.notify("warning", `Saved views and recent files cannot be kept: ${messageOf(error)}`);
      return undefined;
    }
  }

  async saveView(name: string): Promise<void> {
    const view = { ...this.session.stage.getView(), name };
    this.views.value = (await this.orWarn(hostControl("POST views", { body: { name, view } }))) ?? this.views.value;
  }

  async forgetView(name: string): Promise<void> {
    this.views.value = (await this.orWarn(hostControl("POST views", { body: { name } }))) ?? this.views.value;
  }

  /** A view is a place. One that was saved while riding does not ride. */
  goTo(view: SavedView): void {
    const mode = view.mode === "top" ? "top" : "overview";
    this.shown = this.views.value.indexOf(view);
    this.session.setCamera(mode);
    this.session.stage.setView({ ...view, mode });
  }

  goToNext(): void {
    const views = this.views.value;
    const next = views[(this.shown + 1) % views.length];
    if (next) this.goTo(next);
  }
}
