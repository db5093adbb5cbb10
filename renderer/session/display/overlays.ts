import type { Overlay } from "../../../src/api/index.js";
import type { Scene } from "../../../src/frame/index.js";
import type { Stage } from "../../scene/index.js";
import { formatValue } from "./attribute-text.js";
import { type Legend, MOST_LEGEND_ENTRIES, type Scale, UNKNOWN_COLOR } from "./coloring.js";
import { drawLabels } from "./labels.js";
import { INK, type Pen, plate, shortened, write } from "./pen.js";

const GAP = 12;
const LINE = 17;
const TEXT_CARD_PX = { height: 28, most: 420 };
/** Any closer, and "10000" and "≥ 20000" read as one statement. */
const TICKS_APART_PX = 26;
const LONGEST_BAR_PX = 130;
/** Below this elevation, a length on the ground differs too much across the picture for one scale. */
const FROM_ABOVE_RAD = 1.45;

export interface OverlayContent {
  stage: Stage;
  scene: Scene;
  overlays: readonly Overlay[];
  legends: Legend[];
  /** Names the run of one half of a split picture. */
  caption?: { text: string; side: number };
  /** Whose signals are shown, where two runs have their own. */
  signalsOf?: string;
  clock: string;
  labelBy?: string;
  /** Says on a picture that not all vehicles are shown. The screen has a panel for it. */
  filter?: string;
  /** Says whose result a picture is, where that must not be mistaken. The screen has a panel for it. */
  badge?: string;
}

/** Draws a card with its lower left corner at a point, and gives its width. */
type Card = (pen: Pen, left: number, bottom: number) => number;

function swatch(pen: Pen, color: string, label: string, x: number, y: number, most: number): void {
  pen.fillStyle = color;
  pen.fillRect(x, y - 5, 10, 10);
  write(pen, label, x + 16, y, "left", most);
}

const ticksOf = ({ from, to, clips }: Scale) => [
  (clips[0] ? "≤ " : "") + formatValue(from),
  formatValue((from + to) / 2),
  (clips[1] ? "≥ " : "") + formatValue(to),
];

const legendCard =
  (legend: Legend): Card =>
  (pen, left, bottom) => {
    const all =
      "entries" in legend ? legend.entries : legend.hasUnknown ? [{ label: "not given", color: UNKNOWN_COLOR }] : [];
    const most = Math.max(2, Math.min(MOST_LEGEND_ENTRIES, Math.floor((bottom - 130) / LINE)));
    const more = { label: `and ${all.length - most + 1} more`, color: "#0000" };
    const entries = all.length > most ? [...all.slice(0, most - 1), more] : all;
    const { notes = [] } = legend;
    const rampLines = "ramp" in legend ? 2 : 0;
    const ticks = "ramp" in legend ? ticksOf(legend) : [];
    const [low = 0, middle = 0, high = 0] = ticks.map((text) => pen.measureText(text).width);
    const [plain, bold] = [pen.font, `600 12px ${pen.family}`];
    pen.font = bold;
    const titleWidth = pen.measureText(legend.title).width;
    pen.font = plain;
    const inner = Math.min(
      240,
      Math.max(
        rampLines ? 150 : 70,
        low + high + TICKS_APART_PX,
        titleWidth,
        ...notes.map((note) => pen.measureText(note).width),
        ...entries.map(({ label }) => pen.measureText(label).width + 16),
      ),
    );
    const height = LINE * (1 + notes.length + rampLines + entries.length) + 12;
    const [x, y] = [left + 10, bottom - height + 6 + LINE / 2];
    plate(pen, left, bottom - height, inner + 20, height);
    for (const [index, { label, color }] of entries.entries())
      swatch(pen, color, label, x, y + LINE * (1 + notes.length + rampLines + index), inner - 16);
    for (const [index, note] of notes.entries()) write(pen, note, x, y + LINE * (1 + index), "left", inner);
    if ("ramp" in legend) {
      const top = y + LINE * notes.length;
      const { ramp } = legend;
      const gradient = pen.createLinearGradient(x, 0, x + inner, 0);
      for (const [index, color] of ramp.entries()) gradient.addColorStop(index / (ramp.length - 1), color);
      pen.fillStyle = gradient;
      pen.fillRect(x, top + LINE - 4, inner, 11);
      if (middle / 2 + Math.max(low, high) + TICKS_APART_PX > inner / 2) ticks[1] = "";
      for (const [index, align] of (["left", "center", "right"] as const).entries())
        write(pen, ticks[index]!, x + (inner * index) / 2, top + 2 * LINE, align);
    }
    pen.font = bold;
    write(pen, legend.title, x, y, "left", inner);
    return inner + 20;
  };

/** The longest round length, of 1, 2 or 5 times a power of ten, that is at most this. */
export function roundLength(metres: number): number {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([5, 2].find((digit) => digit * power <= metres) ?? 1);
}

const scaleCard =
  (metresPerPixel: number, azimuth: number): Card =>
  (pen, left, bottom) => {
    const metres = roundLength(LONGEST_BAR_PX * metresPerPixel);
    const length = metres / metresPerPixel;
    plate(pen, left, bottom - 42, length + 60, 42);
    write(pen, metres >= 1000 ? `${metres / 1000} km` : `${metres} m`, left + 48 + length / 2, bottom - 27, "center");
    pen.strokeStyle = INK;
    pen.lineWidth = 1.5;
    pen.stroke(new Path2D(`M${left + 48} ${bottom - 18}v6h${length}v-6`));
    pen.save();
    pen.translate(left + 23, bottom - 21);
    pen.rotate(azimuth - Math.PI / 2);
    pen.fill(new Path2D("M0 -3l6 17l-6-4l-6 4z"));
    pen.font = `700 11px ${pen.family}`;
    write(pen, "N", 0, -10, "center");
    pen.restore();
    return length + 60;
  };

const textCard =
  (whole: string, font = "600 14px", most = Number.POSITIVE_INFINITY): Card =>
  (pen, left, bottom) => {
    pen.font = `${font} ${pen.family}`;
    const text = shortened(pen, whole, most);
    // By the widest digits, so that the plate stands still in a film.
    const width = pen.measureText(text.replace(/\d/g, "0")).width + 20;
    plate(pen, left, bottom - TEXT_CARD_PX.height, width, TEXT_CARD_PX.height);
    write(pen, text, left + 10, bottom - 13);
    return width;
  };

function cardsOf({ stage, overlays, legends, clock, filter, signalsOf, badge }: OverlayContent): Card[] {
  const cards: Card[] = [];
  if (overlays.includes("legend")) cards.push(...legends.map(legendCard));
  if (overlays.includes("legend") && signalsOf) cards.push(textCard(`Signals of ${signalsOf}`, "12px", 200));
  if (overlays.includes("scale")) {
    const { elevation, azimuth } = stage.getView();
    if (elevation > FROM_ABOVE_RAD) cards.push(scaleCard(stage.metresPerPixel(), azimuth));
  }
  if (overlays.includes("clock")) cards.push(textCard(clock));
  if (filter && overlays.includes("legend")) cards.push(textCard(`Only ${filter}`));
  if (badge && overlays.length > 0) cards.push(textCard(badge));
  return cards;
}

export const hasOverlays = (content: OverlayContent): boolean =>
  content.overlays.includes("labels") || Boolean(content.caption) || cardsOf(content).length > 0;

/** Changes when what `drawOverlays` draws does. Undefined with labels, which move in every frame. */
export function signatureOf({
  stage,
  overlays,
  legends,
  signalsOf,
  caption,
  clock,
}: OverlayContent): string | undefined {
  if (overlays.includes("labels") || caption) return undefined;
  const { elevation, azimuth } = stage.getView();
  return JSON.stringify([overlays, legends, signalsOf, clock, stage.size, elevation, azimuth, stage.metresPerPixel()]);
}

/**
 * All that lies flat on the picture, for the screen and for files alike. `footPx` is kept clear at the bottom.
 * Gives how far the cards reach from the left.
 */
export function drawOverlays(pen: Pen, content: OverlayContent, width: number, height: number, footPx = 0): number {
  if (content.overlays.includes("labels"))
    drawLabels(pen, content.stage, content.scene, content.labelBy, width, height);
  if (content.caption) {
    pen.font = `600 14px ${pen.family}`;
    const { side } = content.caption;
    const text = shortened(pen, content.caption.text, Math.min(TEXT_CARD_PX.most, width - 4 * GAP - 20));
    const room = width - pen.measureText(text.replace(/\d/g, "0")).width - 20;
    // On screen it stands low by the divider, since panels cover the top and the outer sides.
    if (footPx) textCard(text)(pen, side === 0 ? room - GAP : GAP, height - footPx - GAP);
    else textCard(text)(pen, room / 2, GAP + TEXT_CARD_PX.height);
  }
  // Half a screen has no room for the cards beside the caption.
  const bottom = height - footPx - GAP - (content.caption && footPx ? TEXT_CARD_PX.height + 8 : 0);
  let left = GAP;
  for (const card of cardsOf(content)) {
    pen.font = `12px ${pen.family}`;
    left += card(pen, left, bottom) + 8;
  }
  return left;
}
