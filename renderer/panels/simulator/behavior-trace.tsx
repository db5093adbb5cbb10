import { useEffect } from "preact/hooks";
import { type DriverTrace, towingName } from "../../../src/api/index.js";
import { useSession } from "../controls.js";
import { selectedInternal, tellSimulator } from "./actions.js";

const TITLES = { state: "State", control: "Controls", threshold: "Thresholds" };

function textOf(value: number | boolean | string): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? value.toFixed(1) : value;
}

function Blackboard({ blackboard }: Pick<DriverTrace, "blackboard">) {
  return (["state", "control", "threshold"] as const).map((kind) => (
    <details key={kind} open={kind !== "threshold"}>
      <summary>{TITLES[kind]}</summary>
      <ul class="values">
        {Object.entries(blackboard[kind]).map(([key, value]) => (
          <li key={key} class={value === true ? "set" : undefined}>
            {key} <span>{textOf(value)}</span>
          </li>
        ))}
      </ul>
    </details>
  ));
}

/** The selected vehicle's behaviour tree and blackboard, as they are in the simulator now. */
export function BehaviorTraceView() {
  const session = useSession();
  const running = session.state.value?.internal.running;
  const name = running && selectedInternal(session);
  useEffect(() => {
    tellSimulator(session, { command: "watch", name });
    return () => tellSimulator(session, { command: "watch" });
  }, [name, running?.adopted.length]);
  const mind = running?.status.traffic?.watched;
  if (!mind || towingName(name ?? "") !== mind.name || session.playback.mode.value !== "live") return null;
  return (
    <div class="mind">
      <details open>
        <summary>Behaviour tree: {mind.tree}</summary>
        <ul class="tree">
          {mind.lines.map(({ label, depth, status }, line) => (
            <li
              key={line}
              class={status}
              title={status === "idle" ? "not ticked" : status}
              style={{ marginLeft: `${12 * depth}px` }}
            >
              {label}
            </li>
          ))}
        </ul>
      </details>
      <Blackboard blackboard={mind.blackboard} />
    </div>
  );
}
