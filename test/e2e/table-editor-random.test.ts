import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { usePages } from "../support/browser.js";
import { seed } from "../support/frames.js";
import { clickButton, clickCell, openEditor, paste, settled, shownRows } from "../support/grid.js";
import { startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

/*
 * A user edits the table at random, with real keys and clicks, while another program changes the file. After each
 * save, the file must hold what the grid shows, and what a plain model of a spreadsheet says. `SEED` picks another
 * history, and `STEPS` a longer one.
 *
 * The other program keeps to the column `owner` and to its own rows, so every change can be merged.
 */

const STEPS = Number(process.env.STEPS ?? 100);
const HEADER = ["name", "asset", "length (mm)", "note", "owner"];
const USERS_COLUMNS = ["name", "asset", "length (mm)", "note", "color"];
const NOTES = ["", "t", "l g", '"Big" Rig', "a,b", "x;y", "=1+1", "<b>x</b>", "&amp;", "Größe", "'-5", '12"'];
const folder = temporaryFolder();
const [path, run] = [join(folder, "vehicles.csv"), join(folder, "run.jsonl")];
// With no run, the internal simulator would take most of the machine's time.
writeFileSync(run, JSON.stringify({ controller: "lab", time: 0, vehicles: [{ name: "first0", position: [0, 0] }] }));
const openPage = usePages();

const rowsInFile = () =>
  Papa.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""), { header: true, skipEmptyLines: true }).data;
const isTheirs = ({ name }) => name.startsWith("ext");
/** The apostrophe keeps a spreadsheet from running a cell. */
const unguarded = (text = "") => text.replace(/^'(?='*[=+\-@])/, "");
const only = (titles, row, read = (text = "") => text) => titles.map((title) => read(row[title]));

class History {
  log = [];
  rows = Array.from({ length: 6 }, (_, at) => ({ name: `first${at}`, asset: "van", "length (mm)": `${4000 + at}` }));
  past = [];
  future = [];
  /** What the other program last wrote to `owner`, by the name that a row had at first. */
  owners = new Map();
  theirRows = new Set();
  numbers = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 40 * STEPS });

  constructor() {
    this.rows = this.rows.map((row) => ({ ...row, origin: row.name }));
    this.savedFirstRows = this.rows;
    writeFileSync(path, `${Papa.unparse({ fields: HEADER, data: this.rows }, { newline: "\n" })}\n`);
  }

  below = (count) => this.numbers.pop() % count;
  pick = (choices) => choices[this.below(choices.length)];

  valueFor(title) {
    if (title === "name") return `n${this.below(1000)}_${this.numbers.length}`;
    if (title === "asset") return this.pick(["van", "bus", "truck", "suv"]);
    if (title === "color") return this.pick(["#102030", "#ffeedd", ""]);
    return title === "note" ? this.pick(NOTES) : String(3000 + this.below(3000));
  }

  change(rows) {
    const texts = (some) => JSON.stringify(some.map((row) => only(USERS_COLUMNS, row)));
    if (texts(rows) === texts(this.rows)) return;
    this.past.push(this.rows);
    this.future = [];
    this.rows = rows;
  }

  set(changes) {
    const changed = this.rows.map((row) => ({ ...row, ...changes.get(row.name) }));
    this.change(changed);
  }

  /** The names of up to three of the user's rows that follow each other on screen. */
  async someRows(page, isWanted = () => true) {
    const isTyping = async (label) => (await page.locator(`.cell-input.typing[aria-label${label}]`).count()) > 0;
    // The grid's cell has the old name until then.
    if (await isTyping('^="name"')) await page.keyboard.press("Tab");
    const shown = await shownRows(page);
    const fits = (row) => !isTheirs(row) && isWanted(this.rows.find(({ name }) => name === row.name));
    const at = this.pick(shown.flatMap((row, place) => (fits(row) ? place : [])));
    if (at === undefined) return [];
    // A click in this row may fall in the field, and would only move its caret. One in another row ends the typing.
    if (await isTyping(`$=" line ${shown[at].line}"`)) await page.keyboard.press("Tab");
    const end = shown.findIndex((row, place) => place > at && !fits(row));
    const names = shown.slice(at, end < 0 ? undefined : end).map(({ name }) => name);
    return names.slice(0, 1 + this.below(3));
  }
}

const ACTIONS = {
  async type(page, history) {
    const [name] = await history.someRows(page);
    if (!name) return;
    const title = history.pick(USERS_COLUMNS);
    const text = history.valueFor(title);
    const leave = history.pick(["Enter", "Tab", "ArrowUp", "Escape", undefined, undefined]);
    history.log.push(`${title} of ${name} = ${text}, ${leave}`);
    await clickCell(page, name, title);
    await page.keyboard.type(text || "x");
    if (!text) await page.keyboard.press("Backspace");
    if (leave) await page.keyboard.press(leave);
    if (leave !== "Escape") history.set(new Map([[name, { [title]: text }]]));
    // What comes in the middle of typing is the likeliest to go wrong.
    if (leave || history.below(4) === 0) return;
    const next = history.pick(["save", "save", "outside", "undo"]);
    history.log.push(`then ${next}`);
    await ACTIONS[next](page, history);
  },
  async pasteCells(page, history) {
    const names = await history.someRows(page);
    if (names.length === 0) return;
    const titles = history.pick([["name", "asset"], ["asset", "length (mm)", "note"], ["length (mm)"]]);
    const block = names.map(() => titles.map((title) => history.valueFor(title).replace(/^'/, "''")));
    history.log.push(`${titles} of ${names} = ${JSON.stringify(block)}`);
    await clickCell(page, names[0], titles[0]);
    await paste(page, block.map((cells) => `${cells.join("\t")}\r\n`).join(""));
    const valuesOf = (cells) => Object.fromEntries(titles.map((title, at) => [title, cells[at].replace(/^'/, "")]));
    history.set(new Map(names.map((name, at) => [name, valuesOf(block[at])])));
  },
  async pasteWithHeader(page, history) {
    const [{ name }, added, centimetres] = [
      history.pick(history.rows),
      history.valueFor("name"),
      300 + history.below(300),
    ];
    history.log.push(`${name} and ${added} = ${centimetres} cm`);
    await page.getByLabel("Filter rows").click();
    await paste(
      page,
      `Length (cm)\tName\tAsset\n${centimetres}\t${name}\tbus\n\t\t\n${centimetres}.5\t${added}\tvan\n`,
    );
    history.change([
      ...history.rows.map((row) =>
        row.name === name ? { ...row, asset: "bus", "length (mm)": `${centimetres}0` } : row,
      ),
      { name: added, asset: "van", "length (mm)": `${centimetres}5` },
    ]);
  },
  async clear(page, history) {
    const names = await history.someRows(page);
    if (names.length === 0) return;
    history.log.push(names.join());
    await clickCell(page, names[0], "length (mm)");
    await clickCell(page, names.at(-1), "note", { shift: true });
    await page.keyboard.press("Delete");
    history.set(new Map(names.map((name) => [name, { "length (mm)": "", note: "" }])));
  },
  async duplicate(page, history) {
    const [name] = await history.someRows(page);
    const at = history.rows.findIndex((row) => row.name === name);
    if (!name || history.rows.length > 14 || history.rows.some((row) => row.name === `${name}_2`)) return;
    history.log.push(name);
    await clickCell(page, name, "note");
    await (history.below(2) ? page.keyboard.press("Control+d") : clickButton(page, "Duplicate"));
    history.change(history.rows.toSpliced(at + 1, 0, { ...history.rows[at], name: `${name}_2`, origin: undefined }));
  },
  async deleteRows(page, history) {
    const names = await history.someRows(page, ({ origin }) => !origin);
    if (names.length === 0) return;
    history.log.push(names.join());
    await clickCell(page, names[0], "asset");
    for (const _ of names.slice(1)) await page.keyboard.press("Shift+ArrowDown");
    await clickButton(page, "Delete");
    history.change(history.rows.filter(({ name }) => !names.includes(name)));
  },
  async sort(page, history) {
    await page.getByRole("columnheader", { name: history.pick(HEADER) }).click();
  },
  async filter(page, history) {
    const text = history.pick(["", "", "van", "bus", "first", history.pick(history.rows).name]);
    history.log.push(text);
    await page.getByLabel("Filter rows").fill(text);
    await page.keyboard.press("Enter");
  },
  async undo(page, history) {
    await (history.below(2) ? page.keyboard.press("Control+z") : page.getByText("Undo").click({ force: true }));
    if (history.past.length === 0) return;
    history.future.push(history.rows);
    history.rows = history.past.pop();
  },
  async redo(page, history) {
    await page.keyboard.press("Control+Shift+z");
    if (history.future.length === 0) return;
    history.past.push(history.rows);
    history.rows = history.future.pop();
  },
  async scroll(page, history) {
    await page.mouse.move(300, 600);
    await page.mouse.wheel(0, history.pick([-400, 400]));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  },
  async outside(page, history) {
    const rows = rowsInFile();
    const owner = `owner${history.numbers.length}`;
    const fields = Object.keys(rows[0]);
    const first = history.pick(history.savedFirstRows);
    rows.find(({ name }) => name === first.name).owner = owner;
    history.owners.set(first.origin, owner);
    const gone = rows.findIndex(isTheirs);
    if (gone >= 0 && history.below(2)) history.theirRows.delete(rows.splice(gone, 1)[0].name);
    else {
      rows.splice(history.below(rows.length + 1), 0, { name: `ext${owner}`, asset: "tram" });
      history.theirRows.add(`ext${owner}`);
    }
    writeFileSync(`${path}.new`, `${Papa.unparse({ fields, data: rows }, { newline: "\n" })}\n`);
    renameSync(`${path}.new`, path);
    // Either the page hears of it now, or a save comes before the host has looked.
    if (history.below(3) === 0) return ACTIONS.save(page, history);
    await expect
      .poll(() => page.evaluate(() => JSON.stringify(roadstage.table.sheet.value)), { timeout: 60_000 })
      .toContain(owner);
  },
  async save(page, history) {
    await (history.below(2) ? page.getByText("Save table").click({ force: true }) : page.keyboard.press("Control+s"));
    await settled(page);
    expect(await page.locator(".drawer > .fault, .conflict").allInnerTexts()).toEqual([]);
    const [inFile, shown] = [rowsInFile(), await shownRows(page)];
    const titles = [...USERS_COLUMNS, "owner"];
    expect(shown.map((row) => only(titles, row))).toEqual(
      shown.map(({ line }) => only(titles, inFile[line - 2], unguarded)),
    );
    if ((await page.getByLabel("Filter rows").inputValue()) === "")
      expect(new Set(shown.map(({ line }) => line)).size).toBe(inFile.length);

    const users = inFile.filter((row) => !isTheirs(row));
    expect(users.map((row) => only(USERS_COLUMNS, row, unguarded))).toEqual(
      history.rows.map((row) => only(USERS_COLUMNS, row)),
    );
    expect(new Set(inFile.filter(isTheirs).map(({ name }) => name))).toEqual(history.theirRows);
    history.savedFirstRows = history.rows.filter(({ origin }) => origin);
    for (const { name, origin } of history.savedFirstRows)
      expect(users.find((row) => row.name === name).owner).toBe(history.owners.get(origin) ?? "");
  },
};
const CHOICES = [...Object.keys(ACTIONS), "type", "type", "type", "undo", "pasteCells", "save"];

describe.skipIf(lacks("chromium"))("the table editor", () => {
  it("saves what it shows, whatever is done to it and to its file", async () => {
    const history = new History();
    const page = await openPage((await startViewer([run, "--definitions", path])).url, { width: 1500, height: 700 });
    page.setDefaultTimeout(45_000);
    await openEditor(page);
    await page.keyboard.press("Enter");
    try {
      for (let step = 1; step <= STEPS; step++) {
        const action = step === STEPS ? "save" : history.pick(CHOICES);
        history.log.push(`\n${step} ${action}`);
        await ACTIONS[action](page, history);
        expect(await page.evaluate(() => document.activeElement.className)).toContain("cell-input");
      }
    } catch (error) {
      error.message = `With SEED=${seed}, after ${history.log.slice(-24).join(" ")}\n${error.message}`;
      throw error;
    }
  }, 600_000);
});
