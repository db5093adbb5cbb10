import { FileSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import { eightBitChunks, nameCode, TagScanner } from "../../text/index.js";
import { type SumoKind, sumoName } from "./vehicle-type.js";

const TRAVELLERS = new Map<number, SumoKind>([
  ...["vehicle", "trip", "flow"].map((name) => [nameCode(name), "vehicle"] as const),
  ...["person", "personFlow"].map((name) => [nameCode(name), "person"] as const),
  ...["container", "containerFlow"].map((name) => [nameCode(name), "container"] as const),
]);
const FLOWS = ["flow", "personFlow", "containerFlow"].map(nameCode);
const STAGES = ["walk", "ride", "personTrip", "transport", "tranship"].map(nameCode);
const [ROUTE, DISTRIBUTION] = ["route", "routeDistribution"].map(nameCode);

/** The last edge of each route that SUMO's route files plan. A rerouter or a script may change it in the run. */
export class PlannedDestinations {
  /** An empty text stands for a choice among several, or a place that is no edge. */
  private readonly ends = {
    routes: new Map<string, string>(),
    flows: new Map<string, string>(),
    others: new Map<string, string>(),
  };

  /** A file that cannot be read adds nothing. Whoever took its types has told of that. */
  static async of(paths: readonly string[]): Promise<PlannedDestinations> {
    const planned = new PlannedDestinations();
    for (const path of paths)
      await planned.read(path).catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
    return planned;
  }

  /** A flow's members are named `flow.0`, `flow.1` and so on. */
  edgeOf(name: string): string | undefined {
    return (this.ends.others.get(name) ?? this.ends.flows.get(name.replace(/\.\d+$/, ""))) || undefined;
  }

  private async read(path: string): Promise<void> {
    const { routes, flows, others } = this.ends;
    const scanner = new TagScanner();
    const text = (name: string) => scanner.textOf(nameCode(name));
    const endOfTag = () =>
      text("to") || text("edges").trim().split(/\s+/).at(-1) || routes.get(text("route") || text("refId")) || "";
    /** The traveller or the distribution that is open, and the ends that it may have. */
    let outer: { code: number; name: string; ends: Set<string> } | undefined;
    for await (const chunk of eightBitChunks((await FileSource.open(path)).chunks())) {
      scanner.feed(chunk);
      while (scanner.next()) {
        const { code, opens, closes, fault } = scanner;
        if (fault) continue;
        const kind = TRAVELLERS.get(code);
        if (opens && !outer && (kind || code === DISTRIBUTION)) {
          const listed = text("routes").split(" ").filter(Boolean);
          const ends = [...listed.map((id) => routes.get(id) ?? ""), ...(endOfTag() ? [endOfTag()] : [])];
          outer = { code, name: sumoName(kind ?? "vehicle", text("id")), ends: new Set(ends) };
        } else if (opens && code === ROUTE) {
          if (text("id")) routes.set(text("id"), endOfTag());
          outer?.ends.add(endOfTag());
        } else if (opens && outer && STAGES.includes(code)) outer.ends = new Set([endOfTag()]);
        if (!closes || code !== outer?.code) continue;
        const [end = "", ...more] = outer.ends;
        (code === DISTRIBUTION ? routes : FLOWS.includes(code) ? flows : others).set(
          outer.name,
          more.length > 0 ? "" : end,
        );
        outer = undefined;
      }
    }
  }
}
