import { DefaultLoadingManager } from "three";
import {
  type HostState,
  type RequestOf,
  type RunSourceRoute,
  SceneEncoder,
  type Settings,
} from "../../src/api/index.js";
import { type Answers, contentStateOf, instantOf, runAnswers, type SharedRun } from "../../src/run/index.js";
import { instantAt } from "../../src/scene/index.js";
import { formatCsv } from "../../src/text/index.js";
import { readSheet } from "../../src/vehicle-manager/index.js";
import type { Source } from "../session/host-link.js";

/** While the run is read, the page is told of it so often. */
const STATE_EVERY_MS = 200;

/** After what the browser has to do. A timer would wait 4 ms, and in a hidden tab a second. */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

function stateOf(run: SharedRun): HostState {
  const { title, label, isComparison, isScenario, sides, first } = run.manifest;
  const no = {
    canRunAgain: false,
    isRepeat: false,
    isStartMissed: false,
    hasFailed: false,
    hasTable: false,
    hasUnsavedNotes: false,
  };
  return {
    ...contentStateOf(run),
    ...{ opening: 1, sceneRevision: run.revision + run.roads.revision, title, label, isComparison },
    opened: { ...no, isScenario, canClose: true, cannotSave: undefined, at: first.at },
    background: { revision: 0 },
    recordings: isComparison ? sides.length : 1,
    busy: run.isGrowing ? { what: `Reading ${title}`, progress: Math.round(100 * run.progress) / 100 } : undefined,
    ...{ setAside: [], recoverable: [], unwatched: [], players: [], notices: [], broker: undefined, live: undefined },
    internal: { running: undefined, offer: undefined, driver: undefined },
    table: {
      revision: 0,
      path: "",
      shipped: true,
      unsaved: false,
      conflict: false,
      conflicts: [],
      builds: [],
      models: {},
    },
  };
}

/** `a/../b` is `b`. */
const normalized = (path: string) =>
  decodeURIComponent(new URL(path.split(/[\\/]/).map(encodeURIComponent).join("/"), "file:///").pathname.slice(1));

function answersOf(run: SharedRun) {
  const { definitions } = run.manifest;
  let { views } = run.manifest;
  const ofRun: Answers<RunSourceRoute> = {
    ...runAnswers(
      () => run,
      () => undefined,
    ),
    "GET background": () => run.manifest.background,
    "GET background/picture": ({ query }) => run.pictures.get(query.id) ?? new Uint8Array(),
    "GET background/tile": () => new Uint8Array(),
    "GET notices": () => ({ notices: [], forgotten: 0 }),
    "GET table": () => ({
      ...readSheet(formatCsv([["name", "asset"], ...definitions.map(({ name, asset }) => [name, asset])], ",", "\n")),
      revision: 0,
    }),
    "GET model": ({ query }) => {
      const bytes = run.models.get(normalized(query.name));
      if (!bytes) throw new Error(`${query.name} is not in this page`);
      return bytes.slice();
    },
  };
  return {
    ...ofRun,
    "POST settings": (): Settings => ({ version: 1, views, recent: [] }),
    // The reader's own views last until the page is closed.
    "POST views": ({ body: { name, view } }: RequestOf<"POST views", never>) => {
      views = [...views.filter((one) => one.name !== name), ...(view ? [view] : [])];
      return views;
    },
  };
}

/** The run inside the page, in place of a host. It is read from when the page connects. */
export function ownSource(run: SharedRun, onFault: (error: unknown) => void): Source {
  const answers: Partial<Record<string, (request: never) => unknown>> = answersOf(run);
  DefaultLoadingManager.setURLModifier((url) => {
    const bytes = run.decoders.get(url.replace(/^\.\//, ""));
    return bytes ? URL.createObjectURL(new Blob([bytes.slice()])) : url;
  });
  return {
    hasHost: false,
    async ask(route, request) {
      const answer = answers[route];
      if (!answer) throw new Error("this is a shared page; that needs Roadstage itself");
      await nextTurn();
      return answer({ query: {}, ...request } as never);
    },
    connect({ onOpen, onState, onScene }) {
      const encoder = new SceneEncoder();
      let toldAtMs = Number.NEGATIVE_INFINITY;
      const tell = () => {
        if (run.isGrowing && performance.now() < toldAtMs + STATE_EVERY_MS) return;
        toldAtMs = performance.now();
        onState(stateOf(run));
      };
      nextTurn()
        .then(onOpen)
        .then(() => run.read(tell))
        .catch(onFault);
      return {
        async send(message) {
          if (message.kind !== "scene") return;
          await nextTurn();
          const { id, request, wanted } = message;
          // Nothing is ever newer than the end.
          if ("live" in request && request.live === "next") return;
          const instant =
            "live" in request ? instantAt(run.timeline.range?.end ?? 0) : instantOf(run.timeline, request);
          onScene(encoder.encode(id, run.scenes.build(instant, true, wanted)));
        },
      };
    },
  };
}
