import type { SuppliedSide } from "../../api/index.js";
import { type Inputs, ownerOf } from "../../formats/index.js";

export interface Origin extends SuppliedSide {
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

/** Each file's controllers, and then each of the other `controllers` alone. */
export function originsOf(opened: readonly Inputs[], controllers: readonly string[]): Origin[] {
  const files = opened.flatMap((inputs) => [
    ...inputs.recordings.flatMap((recording, _, all) => {
      const { source, reader } = recording;
      const parts = all.filter((other) => ownerOf(other, all).owner === recording);
      // The recording itself comes first, though its log of signals was named before it.
      parts.sort((a, b) => Number(Boolean(a.reader.isSupplement)) - Number(Boolean(b.reader.isSupplement)));
      const controllers = parts.flatMap((part) => [...(part.controllers ?? [])]);
      const supplements = parts.slice(1).map((part) => part.reader.format);
      return parts.length > 0 ? { path: source.path, roadFormat: reader.roadFormat, controllers, supplements } : [];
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
    ...files.map(({ path, ...rest }, index) => ({ label: labels[index]!, ...rest })),
    ...[...new Set(controllers)].filter((one) => !taken.has(one)).map((label) => ({ label, controllers: [label] })),
  ];
}
