import { rankOf } from "../../../src/analysis/index.js";
import { nameOfKey } from "../../../src/frame/index.js";
import { clockAt } from "../../session/clock.js";
import { goToVehicle, isInScene } from "../../session/go-to-vehicle.js";
import { runSource } from "../../session/host-link.js";
import type { PageState } from "../../session/page-state.js";
import { actionsWith } from "../actions.js";
import { goToTime, typedTimeOf } from "../time-field.js";

export interface Result {
  kind: string;
  label: string;
  detail: string;
  /** As `rankOf` gives it. */
  rank: number;
  run(): unknown;
}

/** For one that matches in some other way than by its label. */
const LAST_RANK = 4;
const rankFor = (label: string, text: string) => (rankOf(label, text) < 0 ? LAST_RANK : rankOf(label, text));

/** The commands that hold each of the words, and a time if the text is one. */
export function commandsFor(session: PageState, text: string): Result[] {
  const words = text.toLowerCase().split(/\s+/);
  const commands = Object.entries(actionsWith(session.panels))
    .filter(
      ([id, { label }]) =>
        !id.startsWith("search") && words.every((word) => `${label} ${id}`.toLowerCase().includes(word)),
    )
    .map(([, { label, key, run }]) => ({
      kind: "command",
      label,
      detail: key,
      rank: rankFor(label, text),
      run: () => run(session),
    }));
  const [time, { range, runs } = {}] = [typedTimeOf(session, text), session.state.value];
  if (Number.isNaN(time) || !range) return commands;
  // A number is more often a name, so it comes after those that are just that.
  return [
    { kind: "time", label: `Go to ${clockAt(time, runs)}`, detail: "", rank: 1.5, run: () => goToTime(session, time) },
    ...commands,
  ];
}

export async function vehiclesFor(session: PageState, text: string): Promise<Result[]> {
  const found = await runSource("GET vehicles", { query: { text, at: session.playback.time.value } });
  const { runs = [] } = session.state.value ?? {};
  const hasPlayers = runs.some(({ controller }) => controller !== runs[0]!.controller);
  return found.map((vehicle) => {
    const { key, type, from, to } = vehicle;
    const when = isInScene(session, key) ? "on the road" : `${clockAt(from, runs)} to ${clockAt(to, runs)}`;
    const label = nameOfKey(key);
    const detail = [hasPlayers && session.display.comparison.labelOf(key.slice(0, -label.length - 1)), type, when]
      .filter(Boolean)
      .join(" · ");
    return { kind: "vehicle", label, detail, rank: rankFor(label, text), run: () => goToVehicle(session, vehicle) };
  });
}

export async function placesFor(session: PageState, text: string): Promise<Result[]> {
  const found = await runSource("GET places", { query: { text } });
  return found.map(({ kind, id, label, detail }) => ({
    ...{ kind, label },
    detail: detail.replace(new RegExp(`^${kind}( · |$)`, "i"), ""),
    rank: Math.min(rankFor(label, text), rankFor(id, text)),
    run: () => session.selectPlace({ kind, id }, { fly: true }),
  }));
}
