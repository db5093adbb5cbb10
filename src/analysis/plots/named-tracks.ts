import { InputError } from "../../frame/index.js";
import { firstFew } from "../../text/index.js";
import { inQuotes, type PlotInput } from "./plot.js";
import type { Track, VehicleFold } from "./vehicle-fold.js";

/** The names that a text may mean. A name may itself hold a slash or a comma, so only the run can tell. */
export function namesIn(texts: readonly string[]): string[] {
  const afterSlashes = (text: string) => text.split("/").map((_, at, parts) => parts.slice(at).join("/"));
  return [...new Set(texts.flatMap((text) => [text, ...text.split(",")]).flatMap(afterSlashes))].filter(Boolean);
}

function tracksCalled(text: string, folds: readonly VehicleFold[], input: PlotInput): Track[] {
  const all = folds.flatMap(({ tracks }) => [...tracks.values()]);
  const meanings: ((track: Track) => string)[] = [
    ({ name }) => name,
    ({ name, fold }) => `${input.labelOf(fold.context.clock)}/${name}`,
    ({ name, fold }) => `${fold.context.clock.controller}/${name}`,
    ({ name, fold }) => `${input.originOf(fold.context.clock.controller)}/${name}`,
  ];
  const found =
    meanings.map((meaning) => all.filter((track) => meaning(track) === text)).find(({ length }) => length) ?? [];
  if (new Set(found.map(({ key }) => key)).size <= 1) return found;
  const choices = found.map((track) => inQuotes(meanings[1]!(track)));
  throw new InputError(
    `more than one run has a vehicle called "${text}"; write ${firstFew(choices).replace(/, (?="[^"]*"$)/, " or ")}`,
  );
}

/** The vehicle's track in each episode that has it, or those of a list with commas. Throws unless the text is clear. */
export function namedTracks(text: string, folds: readonly VehicleFold[], input: PlotInput): Track[] {
  const found = tracksCalled(text, folds, input);
  if (found.length > 0) return found;
  const parts = text.split(",").filter(Boolean);
  if (parts.length > 1) return parts.flatMap((part) => namedTracks(part, folds, input));
  const elsewhere = folds.flatMap(({ tracks, context }) =>
    [...tracks.keys()]
      .filter((name) => text.endsWith(`/${name}`))
      .map((name) => `${input.labelOf(context.clock)}/${name}`),
  );
  const [alike, first] = (["alike", "first"] as const).map((which) =>
    folds.flatMap(({ others }) => [...others[which]]),
  );
  const known = elsewhere.length > 0 ? elsewhere : [...new Set([...alike!, ...first!])];
  throw new InputError(`no vehicle is called "${text}"; there ${known.length > 1 ? "are" : "is"} ${firstFew(known)}`);
}
