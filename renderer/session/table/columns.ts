import { columnKeys, type Sheet } from "../../../src/vehicle-manager/index.js";

/** Offered in the editor even where the file lacks them. One joins the file when it gets a value. */
const USUAL_TITLES = ["class", "aliases", "length", "width", "height", "color", "weight", "turn", "physics"];

export interface Column {
  key: string;
  title: string;
  /** Its place in a row's cells, or −1 if the file lacks it. */
  at: number;
}

/** The key of the nth cell that a row has beyond the header. Such cells are shown, since a save keeps them. */
const surplusKey = (nth: number) => `(${nth})`;

export function columnsOf({ header, rows }: Sheet): Column[] {
  const keys = columnKeys(header);
  let width = header.length;
  for (const { cells } of rows) {
    if (cells.length > width) width = Math.max(width, cells.findLastIndex((cell) => cell.trim() !== "") + 1);
  }
  return [
    ...header.map((title, at) => ({ key: keys[at]!, title, at })),
    ...USUAL_TITLES.filter((title) => !keys.includes(title)).map((title) => ({ key: title, title, at: -1 })),
    ...Array.from({ length: width - header.length }, (_, nth) => ({
      key: surplusKey(nth),
      title: "(no header)",
      at: header.length + nth,
    })),
  ];
}
