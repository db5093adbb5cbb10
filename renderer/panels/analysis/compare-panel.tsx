import { useEffect, useState } from "preact/hooks";
import type {
  ComparedCounts,
  ComparedEvents,
  ComparedTotals,
  CompareMode,
  HostState,
  RequestOf,
  Side,
  Thresholds,
  Totals,
} from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { clockAt } from "../../session/clock.js";
import { formatValue } from "../../session/display/attribute-text.js";
import { chooseFiles } from "../../session/files.js";
import { hasHost, hostControl, runSource } from "../../session/host-link.js";
import { Button, useSession } from "../controls.js";
import { Choice } from "../fields.js";
import { sourceText } from "./roads-panel.js";
import "./analysis.css";

const MODES: [CompareMode, string][] = [
  ["overlay", "Overlaid"],
  ["split", "Side by side"],
  ["difference", "Difference"],
];
const ASK_EVERY_MS = 1000;

interface Figures extends Totals {
  conflicts: number;
  collisions: number;
}

type Answer = ComparedTotals & ComparedEvents;

/** Asks until the work is done, and again whenever the run has grown. Closing the panel ends the work. */
function useFigures(pair: readonly Side[], thresholds: Thresholds): Answer | undefined {
  const { state } = useSession();
  const [figures, setFigures] = useState<Answer & { pair: unknown; thresholds: unknown }>();
  useEffect(() => {
    let [isOpen, done] = [true, ""];
    const ask = async () => {
      const { range, sceneRevision, players } = state.peek() ?? {};
      const basis = JSON.stringify([range?.end, sceneRevision, players?.map((player) => player.state)]);
      if (basis === done) return;
      const sides = pair.map(({ controllers }) => controllers);
      const totals = await runSource("POST totals", { body: { sides } });
      const events = await runSource("POST events/compared", { body: { sides, span: totals.span, thresholds } });
      const progress = Math.min(totals.progress, events.progress);
      if (progress === 1) done = basis;
      if (isOpen) setFigures({ ...totals, ...events, progress, pair, thresholds });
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
  }, [pair, thresholds]);
  return figures?.pair === pair && figures.thresholds === thresholds ? figures : undefined;
}

const ROWS: [title: string, about: string, read: (side: Figures) => number | string | undefined][] = [
  [
    "Duration, s",
    "Each run's own. The figures below cover the time that both have",
    ({ durationS }) => Math.round(durationS),
  ],
  ["Vehicles", "All that were on the road, without people", ({ vehicles }) => vehicles],
  ["Trips finished", "Vehicles that left in that time", ({ finished }) => finished],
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
  ["Conflicts", "Encounters with a TTC or a PET under the thresholds of the events list", ({ conflicts }) => conflicts],
  ["Collisions", "", ({ collisions }) => collisions],
];

const stemOf = (label: string) => label.replace(/\.[a-z]+(\.gz)?$/, "");

function fileText({ withFiles, leftOut }: ComparedCounts, what: string, file: string, pair: readonly Side[]) {
  if (withFiles) return `${what} include those of SUMO's ${file} files.`;
  return (
    leftOut &&
    `Only ${pair[leftOut.side]!.label} has SUMO's ${file} file, so that is left out. With it, it has ${formatValue(leftOut.count)} ${what.toLowerCase()}.`
  );
}

/** What the figures are counted over, and from. */
function Basis({ answer, pair }: { answer: Answer; pair: readonly Side[] }) {
  const { state, events } = useSession();
  const { span, sides, conflicts, collisions } = answer;
  const { ttc, pet } = events.thresholds.value;
  const clock = (time: number) => clockAt(time, state.value?.runs).replace(".00", "");
  const isCut = span && sides.some(({ durationS }) => durationS > span.end - span.begin + 1e-6);
  const lines = [
    !span && "The runs have no time in common, so each is counted whole.",
    isCut && `Both are counted from ${clock(span.begin)} to ${clock(span.end)}, the time that both have.`,
    fileText(collisions, "Collisions", "collision", pair),
    `A conflict is a TTC under ${ttc} s or a PET under ${pet} s.`,
    fileText(conflicts, "Conflicts", "SSM", pair),
  ];
  return <p class="quiet basis">{lines.filter(Boolean).join(" ")}</p>;
}

function FigureTable({ pair }: { pair: readonly Side[] }) {
  const { side: openPanel, events } = useSession();
  const answer = useFigures(pair, events.thresholds.value);
  const progress = answer?.progress ?? 0;
  const sides = (answer?.sides ?? []).map((side, at) => ({
    ...side,
    conflicts: answer!.conflicts.counts[at]!,
    collisions: answer!.collisions.counts[at]!,
  }));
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
      {answer && progress === 1 && <Basis answer={answer} pair={pair} />}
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
function picksOf({ runs, setAside, label: own }: HostState): [Pick, string][] {
  const episodes = runs.length > 1 && runs.every(({ controller }) => controller === runs[0]!.controller);
  return [
    ...(episodes
      ? runs.map(({ label }, episode): [Pick, string] => [{ episode }, label ?? `Episode ${episode + 1}`])
      : runs.length > 0
        ? [[{}, own || "This run"] as [Pick, string]]
        : []),
    ...setAside.map(({ id, label: other }): [Pick, string] => [{ run: id }, other]),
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
  if (!hasHost()) return <p class="quiet">This page holds one run.</p>;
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
  const [roads, measure] = [display.roads.answer.value, display.roads.measure.value];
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
        <p class="quiet">
          The roads show the second less the first; red is worse. Choose the measure under Roads.{" "}
          {roads && measure && sourceText(roads, measure, true)}
        </p>
      )}
    </>
  );
}
