import { useEffect, useState } from "preact/hooks";
import type { CompareMode, HostState, RequestOf, Side, Totals } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { formatValue } from "../../session/display/attribute-text.js";
import { chooseFiles } from "../../session/files.js";
import { hostControl, runSource } from "../../session/host-link.js";
import { Button, useSession } from "../controls.js";
import { Choice } from "../fields.js";
import "./analysis.css";

const MODES: [CompareMode, string][] = [
  ["overlay", "Overlaid"],
  ["split", "Side by side"],
  ["difference", "Difference"],
];
const ASK_EVERY_MS = 1000;
const CONFLICTS = ["ttc", "pet"];

interface Figures extends Totals {
  conflicts: number;
  collisions: number;
}

/** Asks until the work is done, and again whenever the run has grown. Closing the panel ends the work. */
function useFigures(pair: readonly Side[]): { progress: number; sides: Figures[] } | undefined {
  const { state } = useSession();
  const [figures, setFigures] = useState<{ pair: unknown; progress: number; sides: Figures[] }>();
  useEffect(() => {
    let [isOpen, done] = [true, ""];
    const ask = async () => {
      const { range, sceneRevision, players } = state.peek() ?? {};
      const basis = JSON.stringify([range?.end, sceneRevision, players?.map((player) => player.state)]);
      if (basis === done) return;
      const [totals, events] = await Promise.all([
        runSource("POST totals", { body: { sides: pair.map(({ controllers }) => controllers) } }),
        runSource("GET events/counts"),
      ]);
      const count = (side: number, kinds: string[]) =>
        pair[side]!.controllers.flatMap((one) => kinds.map((kind) => events.counts[one]?.[kind] ?? 0)).reduce(
          (sum, more) => sum + more,
          0,
        );
      const progress = Math.min(totals.progress, events.progress);
      if (progress === 1) done = basis;
      const sides = totals.sides.map((side, at) => ({
        ...side,
        conflicts: count(at, CONFLICTS),
        collisions: count(at, ["collision"]),
      }));
      if (isOpen) setFigures({ pair, progress, sides });
    };
    void (async () => {
      while (isOpen) {
        // A host that has stopped is told of elsewhere.
        await ask().catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, done ? ASK_EVERY_MS : 100));
      }
    })();
    return () => {
      isOpen = false;
    };
  }, [pair]);
  return figures?.pair === pair ? figures : undefined;
}

const ROWS: [title: string, about: string, read: (side: Figures) => number | string | undefined][] = [
  ["Duration, s", "Each run's own. The figures below cover all of it", ({ durationS }) => Math.round(durationS)],
  ["Vehicles", "All that were on the road, without people", ({ vehicles }) => vehicles],
  ["Trips finished", "Vehicles that left before the run's end", ({ finished }) => finished],
  [
    "Speed, km/h",
    "All distance driven, over all time on the road",
    ({ meanSpeed }) => (meanSpeed === null ? undefined : (3.6 * meanSpeed).toFixed(1)),
  ],
  [
    "Waiting, s/veh",
    "Time below 0.1 m/s, for each vehicle",
    ({ waitingS, vehicles }) => (vehicles ? (waitingS / vehicles).toFixed(1) : undefined),
  ],
  ["Conflicts", "Encounters with a TTC under 3 s or a PET under 2 s", ({ conflicts }) => conflicts],
  ["Collisions", "", ({ collisions }) => collisions],
];

const stemOf = (label: string) => label.replace(/\.[a-z]+(\.gz)?$/, "");

function FigureTable({ pair }: { pair: readonly Side[] }) {
  const { side: openPanel } = useSession();
  const { progress = 0, sides = [] } = useFigures(pair) ?? {};
  const hasOwnStems = new Set(pair.map(({ label }) => stemOf(label))).size > 1;
  return (
    <>
      <table class="figures" aria-label="The two runs" aria-busy={progress < 1}>
        <thead>
          <tr>
            <td />
            {pair.map(({ label }) => (
              <th key={label} title={label}>
                {hasOwnStems ? stemOf(label) : label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([title, about, read]) => (
            <tr key={title} title={about}>
              <th>{title}</th>
              {sides.map((side, at) => (
                <td key={at}>{progress < 1 ? "…" : formatValue(read(side) ?? "–")}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {progress < 1 && (
        <div class="row">
          <progress aria-label="Counting" max={1} value={progress} />
          <Button onClick={() => (openPanel.value = undefined)}>Cancel</Button>
        </div>
      )}
    </>
  );
}

type Pick = RequestOf<"POST compare", never>["body"]["picks"][number];

/** The episodes of the run on screen, or that run and those that are set aside. */
function picksOf({ runs, setAside, title }: HostState): [Pick, string][] {
  const episodes = runs.length > 1 && runs.every(({ controller }) => controller === runs[0]!.controller);
  return [
    ...(episodes
      ? runs.map(({ label }, episode): [Pick, string] => [{ episode }, label ?? `Episode ${episode + 1}`])
      : runs.length > 0
        ? [[{}, title || "This run"] as [Pick, string]]
        : []),
    ...setAside.map(({ id, title: other }): [Pick, string] => [{ run: id }, other]),
  ];
}

function TwoOf({
  names,
  chosen,
  onChoose,
}: {
  names: string[];
  chosen: readonly [number, number];
  onChoose(pair: [number, number]): void;
}) {
  const choices = names.map((name, index) => [index, name] as const);
  const [first, second] = chosen;
  return (
    <>
      <Choice
        label="First"
        value={first}
        choices={choices}
        onChoose={(one) => onChoose([one, one === second ? first : second])}
      />
      <Choice
        label="Second"
        value={second}
        choices={choices}
        onChoose={(one) => onChoose([one === first ? second : first, one])}
      />
    </>
  );
}

function ChooseRuns() {
  const session = useSession();
  const picks = session.state.value ? picksOf(session.state.value) : [];
  const [chosen, setChosen] = useState<[number, number]>([0, 1]);
  const compare = () =>
    hostControl("POST compare", { body: { picks: chosen.map((index) => picks[index]![0]) } }).catch((error) =>
      session.notify("error", messageOf(error)),
    );
  return (
    <>
      <p class="quiet">
        Compare two logs, configurations or saved runs by opening them together, or add the second to this one.
      </p>
      <div class="row">
        <Button class="primary" onClick={() => chooseFiles(session, true)}>
          Add a second run
        </Button>
      </div>
      {picks.length > Math.max(...chosen) && (
        <>
          <h3>Or two that are here</h3>
          <TwoOf names={picks.map(([, name]) => name)} chosen={chosen} onChoose={setChosen} />
          <Button class="primary" onClick={compare}>
            Compare these
          </Button>
        </>
      )}
    </>
  );
}

/** Which plan is better. */
export function ComparePanel() {
  const { display, roadRevision } = useSession();
  const { all, pair, mode } = display.comparison;
  if (pair.value.length < 2) return <ChooseRuns />;
  const chosen = pair.value.map(({ label }) => all.value.findIndex((side) => side.label === label)) as [number, number];
  return (
    <>
      <div class="modes">
        {MODES.map(([compare, name]) => (
          <Button
            key={compare}
            aria-pressed={mode.value === compare}
            disabled={compare === "difference" && !roadRevision.value}
            onClick={() => display.change({ compare, roadRange: undefined })}
          >
            {name}
          </Button>
        ))}
      </div>
      <TwoOf
        names={all.value.map(({ label }) => label)}
        chosen={chosen}
        onChoose={(sides) => display.change({ sides })}
      />
      <FigureTable pair={pair.value} />
      {mode.value === "difference" && (
        <p class="quiet">The roads show the second less the first; red is worse. Choose the measure under Roads.</p>
      )}
    </>
  );
}
