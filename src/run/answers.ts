import { pickRoute } from "../analysis/index.js";
import {
  type AnswerOf,
  type EventSummary,
  type RequestOf,
  type RunSourceRoute,
  SceneEncoder,
  type SceneRequest,
} from "../api/index.js";
import { type Instant, instantAt } from "../scene/index.js";
import type { Timeline } from "../timeline/index.js";
import type { RunContent } from "./run-content.js";

export type Answers<Names extends RunSourceRoute> = {
  [Name in Names]: (request: RequestOf<Name, never>) => AnswerOf<Name> | Promise<AnswerOf<Name>>;
};

/** These are the viewer's, and not a run's. */
type OfViewer = "GET notices" | "GET table" | "GET model" | `GET background${string}`;

/** Answers a page's questions about the run that is `shown`, in the host and in a shared page alike. */
export function runAnswers(
  shown: () => RunContent,
  pausing: () => EventSummary["pausing"],
): Answers<Exclude<RunSourceRoute, OfViewer>> {
  return {
    "GET scene": ({ query }) => new SceneEncoder().encode(0, shown().scenes.build(instantAt(query.at), true)),
    "POST scene": ({ body }) => new SceneEncoder().encode(0, shown().scenes.build(instantAt(body.at), true, body)),
    "GET vehicles": ({ query }) => shown().vehicles.find(query.text, query.at),
    "POST outlook": ({ body }) => shown().outlooks.of(body.key, body.at, body.route),
    "GET footprint": () => shown().footprint,
    "GET road": ({ query }) => shown().roadMesh("whole", query.revision),
    "GET road/sketch": ({ query }) => shown().roadMesh("sketch", query.revision),
    "GET road/overview": ({ query }) => shown().roadMesh("overview", query.revision),
    "GET road/part": ({ query }) => shown().roadPart(query.index, query.revision),
    "GET places": ({ query }) => shown().places(query.revision)?.search(query.text) ?? [],
    "GET place": ({ query }) => ({ place: shown().places(query.revision)?.details(query) }),
    "GET place/at": ({ query }) => ({ place: shown().places(query.revision)?.at(query, query.tolerance) }),
    "GET signal": ({ query }) => {
      const { signalLog, sides } = shown();
      return signalLog.history(query.signal, query.from, query.to, sides[query.side ?? -1]?.controllers);
    },
    "POST series": ({ body }) => shown().statistics.series(body.from, body.to, body.key, body.attribute),
    "GET events/counts": () => shown().events.counts(),
    "POST events/compared": ({ body }) => shown().events.compared(body),
    "POST measures": ({ body }) => shown().measurer.measure(body),
    "POST totals": ({ body }) => shown().totals.of(body.sides),
    "GET road/ribbons": ({ query }) => shown().ribbons(query.revision),
    "POST plot": ({ body }) => shown().plotter.answer(body, body.size),
    "POST plot.csv": ({ body }) => shown().plotter.csv(body),
    "POST route": ({ body }) => pickRoute(shown().roads.at(body.at).drawn, body.start, body.end, body.tolerance),
    "POST events/summary": async ({ body }) => ({
      ...(await shown().events.summary(body, body.work)),
      pausing: pausing(),
    }),
    "POST events/rows": ({ body }) => shown().events.rows(body, body.order, body.first, body.count),
    "POST events/next": ({ body }) => shown().events.neighbour(body, body.order, body.by, body.time, body.id),
    "POST events/marks": ({ body }) => shown().events.marks(body, body.from, body.to, body.waits),
  };
}

/** The instant that a page asks for, kept within the run. */
export function instantOf(timeline: Timeline, request: Exclude<SceneRequest, { live: string }>): Instant {
  const { start = 0, end = 0 } = timeline.range ?? {};
  if ("at" in request) return instantAt(Math.min(end, Math.max(start, request.at)));
  return instantAt(
    "after" in request ? (timeline.nextTime(request.after) ?? end) : (timeline.previousTime(request.before) ?? start),
  );
}
