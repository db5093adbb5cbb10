import type { EventCounts, Side } from "../../api/index.js";
import { Folding, type FoldSource } from "../folding.js";
import { EventFold } from "./event-fold.js";
import { DEFAULT_THRESHOLDS } from "./found-event.js";
import { mergedEvents } from "./merge.js";

/** The events of a run on screen. */
export class EventLog {
  private readonly folding: Folding<EventFold>;

  constructor(private readonly source: FoldSource & { readonly origins: readonly Side[] }) {
    this.folding = new Folding(source, (context) => new EventFold(context, DEFAULT_THRESHOLDS, true));
  }

  async counts(): Promise<EventCounts> {
    await this.folding.advance(50);
    const folds = this.folding.folds.map(([, fold]) => fold);
    const counts = new Map<string, Map<string, number>>();
    for (const { context, hasVehicles } of folds) if (hasVehicles) counts.set(context.clock.controller, new Map());
    for (const { clock, kind } of mergedEvents(folds, this.source.origins)) {
      const byKind = counts.get(clock.controller) ?? new Map<string, number>();
      counts.set(clock.controller, byKind.set(kind, (byKind.get(kind) ?? 0) + 1));
    }
    return {
      progress: this.folding.progress,
      counts: Object.fromEntries([...counts].map(([controller, byKind]) => [controller, Object.fromEntries(byKind)])),
    };
  }
}
