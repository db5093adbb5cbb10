import { DEFAULT_THRESHOLDS } from "../../../src/api/index.js";
import { styleOf } from "../../session/events/event-text.js";
import { useSession } from "../controls.js";
import { Choice } from "../fields.js";
import { formatCount } from "../format.js";

const THRESHOLDS_S = [0.5, 1, 1.5, 2, 2.5, 3];

export function ThresholdChoice({ kind }: { kind: "ttc" | "pet" }) {
  const { events, display } = useSession();
  const thresholds = events.thresholds.value;
  return (
    <Choice
      label={`${styleOf(kind).name} under`}
      value={thresholds[kind]}
      choices={THRESHOLDS_S.filter((one) => one <= DEFAULT_THRESHOLDS[kind]).map((one) => [one, `${one} s`] as const)}
      onChoose={(seconds) => display.change({ thresholds: { ...thresholds, [kind]: seconds } })}
    />
  );
}

/** Was it safe? */
export function Verdict({ isSearching }: { isSearching: boolean }) {
  const { events } = useSession();
  const summary = events.summary.value;
  if (!summary) return null;
  const counts = new Map(summary.overall);
  const count = (kind: string) => counts.get(kind) ?? 0;
  const { ttc, pet } = events.thresholds.value;
  const collisions = count("collision") > 0 ? formatCount(count("collision"), "collision") : "No collision";
  const rest = [
    (events.wantsConflicts.value || summary.progress.conflicts === 1) &&
      `${formatCount(count("ttc") + count("pet"), "conflict")} with a TTC under ${ttc} s or a PET under ${pet} s.`,
    count("overlap") > 0 &&
      `${formatCount(count("overlap"), "overlap")}: boxes touched, but probably from the simulator's model or a coarse log, and not in a crash.`,
    count("collision") === 0 &&
      count("teleport") > 0 &&
      `${formatCount(count("teleport"), "teleport")}: in a SUMO log without its collision file, one may hide a collision.`,
  ];
  return (
    <p class="verdict">
      <b class={count("collision") > 0 ? "fault" : undefined}>
        {collisions}
        {isSearching && " so far"}.
      </b>{" "}
      {rest.filter(Boolean).join(" ")}
    </p>
  );
}
