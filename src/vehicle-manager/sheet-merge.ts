import { isBlankRow, newRowId, renumbered, type Sheet, type SheetRow } from "./sheet.js";
import { columnKeys, convertCell, markOfSheet, unitFactor } from "./sheet-columns.js";

/** A missing cell counts as an empty one. */
function sameCells(a: readonly string[], b: readonly string[]): boolean {
  const [longer, shorter] = a.length < b.length ? [b, a] : [a, b];
  return a === b || longer.every((cell, at) => cell === (shorter[at] ?? ""));
}

export const sameContent = (a: Sheet, b: Sheet): boolean =>
  a.header.length === b.header.length &&
  sameCells(a.header, b.header) &&
  a.rows.length === b.rows.length &&
  a.rows.every((row, at) => sameCells(row.cells, b.rows[at]!.cells));

/**
 * Gives each row that has no id that of its earlier self, or a new one. A file holds no ids, so a row is known by
 * its name, and a renamed one by its other cells.
 */
export function identifyRows(sheet: Sheet, earlier?: Sheet): Sheet {
  const rows = [...sheet.rows];
  const taken = new Set(rows.map(({ id }) => id));
  const match = (textOf: (cells: readonly string[], nameAt: number) => string, { header, rows: others }: Sheet) => {
    const [nameAt, earlierNameAt] = [columnKeys(sheet.header).indexOf("name"), columnKeys(header).indexOf("name")];
    const free = new Map<string, string[]>();
    for (const { id, cells } of others) {
      if (id === undefined || taken.has(id)) continue;
      const text = textOf(cells, earlierNameAt);
      if (!free.get(text)?.push(id)) free.set(text, [id]);
    }
    rows.forEach((row, at) => {
      const id = row.id ?? free.get(textOf(row.cells, nameAt))?.shift();
      if (id !== row.id) rows[at] = { ...row, id };
      taken.add(id);
    });
  };
  if (earlier && taken.has(undefined)) {
    match((cells, nameAt) => cells[nameAt]?.trim().toLowerCase() ?? "", earlier);
    match((cells, nameAt) => cells.toSpliced(nameAt, 1).join("\t").trimEnd(), earlier);
  }
  return { ...sheet, rows: rows.map((row) => (row.id === undefined ? { ...row, id: newRowId() } : row)) };
}

/** A sheet's rows by id, with their cells in the columns, units and decimal mark of `target`. */
function laidOutAs(sheet: Sheet, target: Sheet): Map<string | undefined, SheetRow> {
  const [from, to] = [columnKeys(sheet.header), columnKeys(target.header)];
  if (sheet === target) return new Map(sheet.rows.map((row) => [row.id, row]));
  const [fromMark, toMark] = [markOfSheet(sheet), markOfSheet(target)];
  const isAlike = from.length === to.length && sameCells(sheet.header, target.header) && fromMark === toMark;
  const places = to.map((key) => from.indexOf(key));
  const cellsOf = (cells: readonly string[]) => [
    ...places.map((at, column) =>
      convertCell(
        cells[at] ?? "",
        to[column]!,
        { title: sheet.header[at] ?? "", mark: fromMark },
        { title: target.header[column]!, mark: toMark },
      ),
    ),
    ...cells.slice(from.length),
  ];
  return new Map(sheet.rows.map((row) => [row.id, isAlike || row.fault ? row : { ...row, cells: cellsOf(row.cells) }]));
}

/** `theirs` with the columns that `mine` has added or still needs, and without those that only `mine` has dropped. */
function withMergedColumns(base: Sheet, mine: Sheet, theirs: Sheet): Sheet {
  const [inBase, inMine, inTheirs] = [columnKeys(base.header), columnKeys(mine.header), columnKeys(theirs.header)];
  const isEdited = (sheet: Sheet, at: number, key: string) => {
    const before = new Map(base.rows.map(({ id, cells }) => [id, cells[inBase.indexOf(key)]]));
    return sheet.rows.some(({ id, cells }) => cells[at] && cells[at] !== before.get(id));
  };
  const header = [
    ...theirs.header.filter((_, at) => {
      const key = inTheirs[at]!;
      return inMine.includes(key) || !inBase.includes(key) || isEdited(theirs, at, key);
    }),
    ...mine.header.filter((_, at) => {
      const key = inMine[at]!;
      return !inTheirs.includes(key) && (!inBase.includes(key) || isEdited(mine, at, key));
    }),
  ];
  if (sameCells(header, theirs.header) && header.length === theirs.header.length) return theirs;
  return { ...theirs, header, rows: [...laidOutAs(theirs, { ...theirs, header, rows: [] }).values()] };
}

export interface Merge {
  sheet: Sheet;
  /** In words, what both sides changed, each in its own way. */
  conflicts: string[];
}

/** A three-way merge, cell by cell, of two sheets that both come from `base`. Rows are told apart by their ids. */
export function mergeSheets(base: Sheet, mine: Sheet, theirs: Sheet, winner: "mine" | "theirs" = "mine"): Merge {
  if (mine === base) return { sheet: theirs, conflicts: [] };
  if (theirs === base) return { sheet: mine, conflicts: [] };
  const target = withMergedColumns(base, mine, theirs);
  const keys = columnKeys(target.header);
  const [inBase, inMine, inTheirs] = [laidOutAs(base, target), laidOutAs(mine, target), laidOutAs(target, target)];
  const conflicts: string[] = [];
  const nameOf = ({ cells }: SheetRow) => cells[keys.indexOf("name")]?.trim() || "a row with no name";
  const mineWins = (conflict: string) => conflicts.push(conflict) > 0 && winner === "mine";
  // A unit that was changed may have corrected the header alone, so converting an edit to it is a guess.
  const hasNewUnit = keys.map((key, at) => {
    const title = mine.header[columnKeys(mine.header).indexOf(key)];
    return title !== undefined && unitFactor(key, title, target.header[at]!) !== 1;
  });

  const mergeCells = (before: SheetRow, my: SheetRow, their: SheetRow): SheetRow => {
    if (sameCells(my.cells, before.cells)) return their;
    const length = Math.max(my.cells.length, their.cells.length);
    const cells = Array.from({ length }, (_, at) => {
      const [old = "", myText = "", theirText = ""] = [before.cells[at], my.cells[at], their.cells[at]];
      if (myText === old || myText === theirText) return theirText;
      if (theirText === old && !hasNewUnit[at]) return myText;
      const place = `${target.header[at] || `column ${at + 1}`} of ${nameOf(their)}`;
      return mineWins(`${place}: yours is "${myText}", theirs "${theirText}"`) ? myText : theirText;
    });
    return { ...their, cells, fault: [my, their].find((row) => sameCells(row.cells, cells))?.fault };
  };
  const isKept = (row: SheetRow, before: SheetRow, isMine: boolean) => {
    if (sameCells(row.cells, before.cells)) return false;
    const how = isMine ? "you changed it, they deleted it" : "you deleted it, they changed it";
    return mineWins(`${nameOf(row)}: ${how}`) === isMine;
  };

  // A row that only `mine` has stays behind the row that it followed.
  const addedByThem = new Set(
    target.rows.flatMap(({ id, cells }) => (inBase.has(id) ? [] : cells.join("\t").trimEnd())),
  );
  const followers = new Map<string | undefined, SheetRow[]>();
  let previous: string | undefined;
  for (const [id, row] of inMine) {
    const before = inBase.get(id);
    if (inTheirs.has(id)) previous = id;
    else if (before ? isKept(row, before, true) : isBlankRow(row) || !addedByThem.has(row.cells.join("\t").trimEnd())) {
      if (!followers.get(previous)?.push(row)) followers.set(previous, [row]);
    }
  }
  const rows = target.rows.flatMap((their) => {
    const [before, my] = [inBase.get(their.id), inMine.get(their.id)];
    const after = followers.get(their.id) ?? [];
    if (my) return [mergeCells(before ?? { line: 0, cells: [] }, my, their), ...after];
    return !before || isKept(their, before, false) ? [their, ...after] : after;
  });
  const sheet = { ...target, rows: [...(followers.get(undefined) ?? []), ...rows] };
  return { sheet: sameContent(sheet, theirs) ? theirs : renumbered(sheet), conflicts };
}
