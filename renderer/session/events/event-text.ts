import type { EventKind, ListedEvent } from "../../../src/api/index.js";
import { nameOfKey } from "../../../src/frame/index.js";

interface KindStyle {
  name: string;
  /** What a user may not know about it. */
  about: string;
  color: string;
  unit?: string;
}

/** Red is for collisions alone. A mark also says its kind, so no one has to tell these colours apart. */
const STYLES: Record<EventKind, KindStyle> = {
  collision: {
    name: "Collision",
    about: "Two boxes touch. The value is their relative speed",
    color: "#d2342b",
    unit: "km/h",
  },
  overlap: {
    name: "Overlap",
    about: "Two boxes touch, but probably no crash: the log is too coarse to tell, or the simulator lets them clip",
    color: "#b0689a",
    unit: "km/h",
  },
  ttc: {
    name: "TTC",
    about: "The least time to collision of an encounter: how soon two would have touched at their speeds",
    color: "#e07b00",
    unit: "s",
  },
  pet: {
    name: "PET",
    about: "The post-encroachment time: how soon after one vehicle another crossed its path",
    color: "#0f9480",
    unit: "s",
  },
  braking: { name: "Braking", about: "Harder than 4.5 m/s²", color: "#8a5a2b", unit: "m/s²" },
  stuck: {
    name: "Stuck",
    about: "Standing for over 120 s, and neither parked nor at a stop",
    color: "#3b4658",
    unit: "s",
  },
  teleport: { name: "Teleport", about: "A vehicle jumps to another place", color: "#7048c8" },
  warning: { name: "Warning", about: "What the simulator warned of", color: "#b89b00" },
  story: { name: "Story", about: "An event of esmini's storyboard starts", color: "#3aa0d8" },
  note: { name: "Note", about: "Yours, or a player's", color: "#1769e0" },
};
const BY_KIND = new Map<string, KindStyle>(Object.entries(STYLES));

export const styleOf = (kind: string): KindStyle =>
  BY_KIND.get(kind) ?? { name: kind, about: "A kind of the player's own", color: "#5d6878" };

export function valueText({ kind, value }: ListedEvent): string {
  if (value === undefined) return "";
  const { unit } = styleOf(kind);
  if (!unit) return String(Number(value.toPrecision(6)));
  const digits = kind === "ttc" || kind === "pet" ? 2 : kind === "braking" ? 1 : 0;
  return `${(unit === "km/h" ? 3.6 * value : value).toFixed(digits)} ${unit}`;
}

export const partiesText = ({ vehicles }: ListedEvent): string =>
  vehicles.map(nameOfKey).join(vehicles.length === 2 ? " and " : ", ");

/** In a few words, for a mark. */
export function headlineOf(event: ListedEvent): string {
  const { kind, text } = event;
  if (text && (kind === "note" || kind === "story")) return text;
  return [styleOf(kind).name, valueText(event)].filter(Boolean).join(" ");
}
