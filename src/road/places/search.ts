import { type Directory, FACILITY_NOUNS } from "./directory.js";
import { PLACE_KINDS, type PlaceKind, type PlaceMatch } from "./place.js";

const MOST_MATCHES = 20;

/** Without case and accents, so that "muller strasse" finds "Müller Straße". */
const folded = (text: string) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");

interface Entry {
  readonly kind: PlaceKind;
  readonly name: string;
  readonly folded: string;
  /** Made only for the few that are answered. */
  readonly match: () => PlaceMatch;
}

const joined = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");

function entriesOf(directory: Directory): Entry[] {
  const { edgeNoun, linksOfSignals, linksOfJunctions } = directory;
  const entries: Entry[] = [];
  const add = (kind: PlaceKind, id: string, detail: () => string, label = id, name = label) =>
    entries.push({ kind, name, folded: folded(name), match: () => ({ kind, id, label, detail: detail() }) });
  for (const [name, lanes] of directory.streets) {
    const { size } = new Set(lanes.map(({ road }) => road));
    add("street", name, () => `Street · ${size} ${edgeNoun.toLowerCase()}${size === 1 ? "" : "s"}`);
  }
  for (const [{ type, id: ownId, name, spans }, { kind, id, label }] of directory.facilities) {
    const detail = () => joined(FACILITY_NOUNS[type], name && ownId, spans[0]?.lane.street);
    for (const known of new Set([label, ownId])) add(kind, id, detail, label, known);
  }
  for (const id of directory.programs.keys())
    add("signal", id, () => joined("Signal", directory.streetsOf(linksOfSignals.get(id)).join(", ")));
  for (const id of directory.junctions.keys())
    add("junction", id, () => joined("Junction", directory.streetsOf(linksOfJunctions.get(id)).join(", ")));
  for (const [id, lanes] of directory.edges) add("edge", id, () => joined(edgeNoun, lanes[0]!.street));
  for (const [id, { street }] of directory.lanes) add("lane", id, () => joined("Lane", street));
  return entries;
}

/** Finds places by their names and ids. */
export class PlaceSearch {
  private readonly entries: readonly Entry[];

  constructor(directory: Directory) {
    this.entries = entriesOf(directory);
  }

  /** The very name first, then that name in another case, names that begin with it, words that do, and any that hold it. */
  find(text: string): PlaceMatch[] {
    const [typed, wanted] = [text.trim(), folded(text.trim())];
    if (wanted === "") return [];
    const found: { entry: Entry; rank: number }[] = [];
    for (const entry of this.entries) {
      const at = entry.folded.indexOf(wanted);
      // SUMO's internal edges repeat their junction's id, and would crowd out all else.
      if (at < 0 || (at > 0 && entry.name.startsWith(":"))) continue;
      const inside = at === 0 ? 2 : /[^\p{L}\d]/u.test(entry.folded[at - 1]!) ? 3 : 4;
      const fit = entry.name === typed ? 0 : entry.folded === wanted ? 1 : inside;
      found.push({ entry, rank: fit * PLACE_KINDS.length + PLACE_KINDS.indexOf(entry.kind) });
    }
    found.sort((a, b) => a.rank - b.rank || a.entry.name.length - b.entry.name.length);
    const matches = new Map<string, PlaceMatch>();
    for (const { entry } of found) {
      const match = entry.match();
      if (matches.set(`${match.kind} ${match.id}`, match).size === MOST_MATCHES) break;
    }
    return [...matches.values()];
  }
}
