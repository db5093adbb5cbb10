import type { Side } from "../../api/index.js";
import type { Inputs } from "../../formats/index.js";

export interface Origin extends Side {
  /** The kind of road that its positions are in, where its format tells. */
  roadFormat?: string;
}

/** As much of each path as tells it from the others: `a/fcd.xml` and `b/fcd.xml`. */
function labelsOf(paths: readonly string[]): string[] {
  const endOf = (path: string, parts: number) => path.split(/[\\/]/).slice(-parts).join("/");
  return paths.map((path, index) => {
    let parts = 1;
    while (paths.some((other) => other !== path && endOf(other, parts) === endOf(path, parts))) parts++;
    const twins = paths.slice(0, index).filter((other) => other === path).length;
    return endOf(path, parts) + (twins > 0 ? ` (${twins + 1})` : "");
  });
}

/** A log of signals or events belongs to the recording in its folder, or else in the same place among its like, or else to the one before it. */
function ownerOf(index: number, { recordings }: Inputs): number {
  const folderOf = (at: number) => recordings[at]!.source.path.replace(/[^\\/]*$/, "");
  const all = [...recordings.keys()];
  const mains = all.filter((at) => !recordings[at]!.reader.isSupplement);
  if (mains.length === 0) return index;
  const alike = all.filter((at) => recordings[at]!.reader === recordings[index]!.reader);
  const beside = mains.filter((at) => folderOf(at) === folderOf(index));
  if (beside.length === 1) return beside[0]!;
  return alike.length === mains.length
    ? mains[alike.indexOf(index)]!
    : (mains.findLast((at) => at < index) ?? mains[0]!);
}

/** Each file's controllers, and then each of the other `controllers` alone. */
export function originsOf(opened: readonly Inputs[], controllers: readonly string[]): Origin[] {
  const files = opened.flatMap((inputs) => [
    ...inputs.recordings.flatMap(({ source: { path }, reader }, index, all) => {
      const parts = all.filter((other, at) => (other.reader.isSupplement ? ownerOf(at, inputs) : at) === index);
      // The recording itself comes first, though its log of signals was named before it.
      parts.sort((a, b) => Number(Boolean(a.reader.isSupplement)) - Number(Boolean(b.reader.isSupplement)));
      return parts.length > 0
        ? { path, roadFormat: reader.roadFormat, controllers: parts.flatMap((part) => [...(part.controllers ?? [])]) }
        : [];
    }),
    ...inputs.started.map(({ path, controller }) => ({
      path,
      roadFormat: inputs.sumoConfigs.includes(path) ? "sumo-net" : "opendrive",
      controllers: [controller],
    })),
  ]);
  const labels = labelsOf(files.map(({ path }) => path));
  const taken = new Set(files.flatMap((file) => file.controllers));
  return [
    ...files.map(({ roadFormat, controllers }, index) => ({ label: labels[index]!, roadFormat, controllers })),
    ...[...new Set(controllers)].filter((one) => !taken.has(one)).map((label) => ({ label, controllers: [label] })),
  ];
}
