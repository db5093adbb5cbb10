import type { Overlay } from "../../../src/api/index.js";
import type { Scene } from "../../../src/frame/index.js";
import type { Stage } from "../../scene/index.js";
import { formatValue } from "./attribute-text.js";
import { type Legend, MOST_LEGEND_ENTRIES, type Scale, UNKNOWN_COLOR } from "./coloring.js";
import { drawLabels } from "./labels.js";
import { type Pen, plate, shortened, trace, write } from "./pen.js";
import { drawStreetNames } from "./street-names.js";

const GAP = 12;
const LINE = 17;
const TITLE_PX = { most: 21, least: 15 };
const BELOW_TOOLBAR_PX = 60;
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
  title?: string;
  /** By which vehicles are enlarged, which the picture must own up to. */
  vehicleScale?: number;
  /** By which the title and the cards are enlarged. */
  cardScale?: number;
  labelBy?: string;
  /** Says on a picture that not all vehicles are shown. The screen has a panel for it. */
  filter?: string;
  /** Says whose result a picture is, where that must not be mistaken. The screen has a panel for it. */
  badge?: string;
}

/** Measures a card that has so much room above it. `draw` puts its lower left corner at a point. */
type Card = (pen: Pen, room: number) => { width: number; height: number; draw(left: number, bottom: number): void };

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
  (pen, room) => {
    const all =
      "entries" in legend ? legend.entries : legend.hasUnknown ? [{ label: "not given", color: UNKNOWN_COLOR }] : [];
    const most = Math.max(2, Math.min(MOST_LEGEND_ENTRIES, Math.floor((room - 130) / LINE)));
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
    const draw = (left: number, bottom: number) => {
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
    };
    return { width: inner + 20, height, draw };
  };

/** The longest round length, of 1, 2 or 5 times a power of ten, that is at most this. */
export function roundLength(metres: number): number {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([5, 2].find((digit) => digit * power <= metres) ?? 1);
}

const scaleCard =
  (metresPerPixel: number, azimuth: number): Card =>
  (pen) => {
    const metres = roundLength(LONGEST_BAR_PX * metresPerPixel);
    const length = metres / metresPerPixel;
    const draw = (left: number, bottom: number) => {
      plate(pen, left, bottom - 42, length + 60, 42);
      write(pen, metres >= 1000 ? `${metres / 1000} km` : `${metres} m`, left + 48 + length / 2, bottom - 27, "center");
      pen.strokeStyle = pen.theme.ink;
      pen.lineWidth = 1.5;
      const [start, end] = [left + 48, left + 48 + length];
      trace(pen, [start, bottom - 18, start, bottom - 12, end, bottom - 12, end, bottom - 18]);
      pen.stroke();
      pen.save();
      pen.translate(left + 23, bottom - 21);
      pen.rotate(azimuth - Math.PI / 2);
      trace(pen, [0, -3, 6, 14, 0, 10, -6, 14]);
      pen.fill();
      pen.font = `700 11px ${pen.family}`;
      write(pen, "N", 0, -10, "center");
      pen.restore();
    };
    return { width: length + 60, height: 42, draw };
  };

const textCard =
  (whole: string, font = "600 14px", most = Number.POSITIVE_INFINITY): Card =>
  (pen) => {
    pen.font = `${font} ${pen.family}`;
    const text = shortened(pen, whole, most);
    // By the widest digits, so that the plate stands still in a film.
    const width = pen.measureText(text.replace(/\d/g, "0")).width + 20;
    const { height } = TEXT_CARD_PX;
    const draw = (left: number, bottom: number) => {
      plate(pen, left, bottom - height, width, height);
      write(pen, text, left + 10, bottom - 13);
    };
    return { width, height, draw };
  };

function cardsOf({
  stage,
  overlays,
  legends,
  clock,
  filter,
  signalsOf,
  badge,
  vehicleScale = 1,
}: OverlayContent): Card[] {
  const cards: Card[] = [];
  if (overlays.includes("legend")) cards.push(...legends.map(legendCard));
  if (overlays.includes("legend") && signalsOf) cards.push(textCard(`Signals of ${signalsOf}`, "12px", 200));
  if (overlays.includes("scale")) {
    const { elevation, azimuth } = stage.getView();
    if (elevation > FROM_ABOVE_RAD) cards.push(scaleCard(stage.metresPerPixel(), azimuth));
  }
  if (overlays.includes("clock")) cards.push(textCard(clock));
  if (filter && overlays.includes("legend")) cards.push(textCard(`Only ${filter}`));
  if (vehicleScale !== 1 && overlays.includes("legend"))
    cards.push(textCard(`Vehicles at ${vehicleScale}× their size`, "12px"));
  if (badge && overlays.length > 0) cards.push(textCard(badge));
  // Its owner asks for it, so no choice of overlays leaves it out.
  const { credit } = stage.background;
  if (credit) cards.push(textCard(credit, "11px"));
  return cards;
}

const movesWithScene = (overlays: readonly Overlay[]) => overlays.includes("labels") || overlays.includes("streets");

export const hasOverlays = (content: OverlayContent): boolean =>
  movesWithScene(content.overlays) || Boolean(content.caption || content.title) || cardsOf(content).length > 0;

/** Changes when what `drawOverlays` draws does. Undefined with what lies all over the picture. */
export function signatureOf({
  stage,
  overlays,
  legends,
  signalsOf,
  caption,
  clock,
  title,
  vehicleScale,
}: OverlayContent): string | undefined {
  if (movesWithScene(overlays) || caption || title) return undefined;
  const { elevation, azimuth } = stage.getView();
  return JSON.stringify([
    overlays,
    legends,
    signalsOf,
    clock,
    vehicleScale,
    stage.size,
    stage.background.credit,
    elevation,
    azimuth,
    stage.metresPerPixel(),
  ]);
}

/**
 * All that lies flat on the picture, for the screen and for files alike. `footPx` is kept clear at the bottom.
 * Gives how far the cards reach from the left.
 */
export function drawOverlays(pen: Pen, content: OverlayContent, width: number, height: number, footPx = 0): number {
  const { stage, overlays, cardScale = 1 } = content;
  if (overlays.includes("streets")) drawStreetNames(pen, stage, width, height);
  if (overlays.includes("labels")) drawLabels(pen, stage, content.scene, content.labelBy, width, height);
  pen.save();
  pen.scale(cardScale, cardScale);
  const reach = drawCards(pen, content, width / cardScale, height / cardScale, footPx);
  pen.restore();
  return reach * cardScale;
}

/** A long title gets smaller type, and then more lines. Gives how far down it reaches. */
function drawTitle(pen: Pen, title: string, width: number, top: number): number {
  const room = width - 2 * GAP - 24;
  pen.font = `600 ${TITLE_PX.most}px ${pen.family}`;
  const size = Math.max(
    TITLE_PX.least,
    Math.min(TITLE_PX.most, Math.floor((TITLE_PX.most * room) / pen.measureText(title).width)),
  );
  pen.font = `600 ${size}px ${pen.family}`;
  const lines: string[] = [];
  for (const word of title.trim().split(/\s+/)) {
    if (lines.length > 0 && pen.measureText(`${lines.at(-1)} ${word}`).width <= room)
      lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  const [widest, linePx] = [Math.min(room, Math.max(...lines.map((line) => pen.measureText(line).width))), 1.3 * size];
  plate(pen, GAP, top, widest + 24, lines.length * linePx + 14);
  for (const [at, line] of lines.entries()) write(pen, line, GAP + 12, top + 8 + (at + 0.5) * linePx, "left", room);
  return top + lines.length * linePx + 14;
}

function drawCards(pen: Pen, content: OverlayContent, width: number, height: number, footPx: number): number {
  const titlePx = content.title ? drawTitle(pen, content.title, width, footPx ? BELOW_TOOLBAR_PX : GAP) : 0;
  if (content.caption) {
    pen.font = `600 14px ${pen.family}`;
    const { side } = content.caption;
    const text = shortened(pen, content.caption.text, Math.min(TEXT_CARD_PX.most, width - 4 * GAP - 20));
    const card = textCard(text)(pen, height);
    const room = width - card.width;
    // On screen it stands low by the divider, since panels cover the top and the outer sides.
    if (footPx) card.draw(side === 0 ? room - GAP : GAP, height - footPx - GAP);
    else card.draw(room / 2, titlePx + GAP + TEXT_CARD_PX.height);
  }
  // Half a screen has no room for the cards beside the caption.
  let bottom = height - footPx - GAP - (content.caption && footPx ? TEXT_CARD_PX.height + 8 : 0);
  let [left, reach, rowHeight] = [GAP, GAP, 0];
  for (const measure of cardsOf(content)) {
    pen.font = `12px ${pen.family}`;
    const card = measure(pen, bottom);
    // In a narrow picture, a card that has no room beside the others stands above them.
    if (left > GAP && left + card.width > width - GAP) [left, bottom, rowHeight] = [GAP, bottom - rowHeight - 8, 0];
    card.draw(left, bottom);
    left += card.width + 8;
    [reach, rowHeight] = [Math.max(reach, left), Math.max(rowHeight, card.height)];
  }
  return reach;
}
