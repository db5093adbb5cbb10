import { fieldOf, isAttributeName, type ReadField } from "../../../src/analysis/index.js";
import { type AttributeSummary, WAIT_NAMES } from "../../../src/api/index.js";
import type { Scene } from "../../../src/frame/index.js";
import { titleOf } from "../../session/display/attribute-text.js";

export interface ListColumn {
  /** Not the title, which an attribute may share with another column. */
  id: string;
  title: string;
  widthPx: number;
  isNumber?: boolean;
  read: ReadField;
}

/** Those that tell of a jam come before the others. */
const LEADING: readonly string[] = [...WAIT_NAMES, "road", "lane", "edge", "leaderID", "leaderGap"];
const placeOf = (name: string) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);

export const listedAttributes = (attributes: readonly AttributeSummary[]): AttributeSummary[] =>
  attributes.filter(({ name }) => isAttributeName(name)).sort((a, b) => placeOf(a.name) - placeOf(b.name));

export function columnsOf(scene: Scene, attributes: readonly AttributeSummary[]): ListColumn[] {
  const speed = fieldOf(scene, "speed");
  const own = (title: string, widthPx: number, read: ReadField): ListColumn => ({ id: title, title, widthPx, read });
  const kmh: ReadField = (slot) => (speed(slot) === undefined ? undefined : Math.round(Number(speed(slot)) * 36) / 10);
  return [
    own("Name", 150, fieldOf(scene, "name")),
    { ...own("Speed, km/h", 112, kmh), isNumber: true },
    ...listedAttributes(attributes).map(({ name, kind }) => ({
      id: `attribute ${name}`,
      title: titleOf(name),
      widthPx: Math.min(220, Math.max(kind === "text" ? 140 : 72, 38 + 7.2 * titleOf(name).length)),
      isNumber: kind === "number",
      read: fieldOf(scene, name),
    })),
    own("Type", 130, fieldOf(scene, "type")),
    own("Player", 90, fieldOf(scene, "controller")),
    own("Definition", 160, fieldOf(scene, "definition")),
    own("Matched by", 110, (slot) => scene.descriptions[slot]!.matchedBy),
    own("Why", 360, (slot) => scene.descriptions[slot]!.why),
  ];
}
