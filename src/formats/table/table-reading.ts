import type { ByteSource } from "../../files/index.js";
import { InputError, LIMITS, type ReadItem } from "../../frame/index.js";
import { columnKey, Faults, type Row } from "../../text/index.js";
import { LATE_S } from "../../timeline/index.js";
import { AttributeCells } from "../attribute-cells.js";
import type { ReadContext } from "../context.js";
import { inTimeOrder } from "../update-sorter.js";
import { AttributeColumns } from "./attribute-columns.js";
import { textIn, withoutPoint } from "./cells.js";
import { checkDirection, type DirectionVerdict, demandRadians, TO_HEADING } from "./check-direction.js";
import { checkPace, type PaceVerdict } from "./check-pace.js";
import { Describer } from "./describer.js";
import { movesIn } from "./moves.js";
import { decimalMarkIn, type Plan, type Spelling, spellingOf, statedCoordinates } from "./plan.js";
import { At, Records } from "./records.js";
import { Roster, RowReader } from "./row-reader.js";
import { RowStore } from "./row-store.js";
import type { Batch, Table } from "./table.js";
import { TableFrames } from "./table-frames.js";

/** So many rows tell how the file is written, and what kind each attribute is. */
const SAMPLE_ROWS = 3000;
/** With fewer moves, nothing shows which way an angle turns. */
const TRACI_MOVES = 20;
/** About five metres. */
const APART_DEGREES = 5e-5;

interface Controller {
  name: string;
  roster: Roster;
  /** Stands for the episode that is being read. */
  episode: { run: string | undefined };
  store: RowStore;
  finished: { store: RowStore; run: string | undefined }[];
}

const warning = (message: string): ReadItem => ({ kind: "warning", message });

/** One pass over a table. Rows may come in any order, so frames are given when it has ended, unless it is still written. */
export class TableReading {
  spelling: Spelling | undefined;
  /** Set once the first rows have been checked against their own positions. */
  verdict: (DirectionVerdict & PaceVerdict) | undefined;
  private readonly faults = new Faults("rows");
  private readonly attributeCells = new AttributeCells();
  private readonly records: Records;
  private readonly controllers = new Map<string, Controller>();
  private describer!: Describer;
  private reader!: RowReader;
  private frames: TableFrames | undefined;
  private current: Controller | undefined;
  private line = 1;
  private goodRows = 0;
  private cutLine = 0;

  constructor(
    private readonly table: Table,
    private readonly plan: Plan,
    private readonly source: Pick<ByteSource, "stem" | "truncated" | "isGrowing">,
    private readonly context: ReadContext,
  ) {
    this.attributeCells.place = () => (this.spelling ? `${table.noun} ${this.line}` : table.headerPlace.slice(0, -2));
    this.records = new Records(plan, new AttributeColumns(table.header, plan.columns, this.attributeCells));
  }

  /** Files that were joined end to end repeat their header. */
  private isFiller({ cells }: Row): boolean {
    return (
      cells.every((cell) => !cell.trim()) ||
      cells.every((cell, at) => columnKey(cell).key === (this.plan.keys[at] ?? ""))
    );
  }

  private learnFrom(batch: Batch): void {
    const { table, plan, records, context, spelling } = this;
    const rows: { cells: string[]; line: number }[] = [];
    const most = spelling ? 20 : SAMPLE_ROWS;
    batch((row) => {
      if (rows.length < most && !row.fault && !row.cell(table.header.length).trim() && !this.isFiller(row))
        rows.push({ cells: row.cells, line: row.line });
    });
    if (spelling) spelling.mark ??= decimalMarkIn(rows, plan.columns);
    else if (rows.length > 0) {
      this.spelling = spellingOf(rows, plan, table, context);
      this.describer = new Describer(plan, this.spelling, context.sumoTypes, context.anchor);
      this.reader = new RowReader(plan, this.spelling, records, this.describer);
    }
    // What stands below the table, such as a row of totals, must not make a column of numbers text.
    const needed = [plan.columns.time, plan.columns.name].flatMap((column) => column?.index ?? []);
    const whole = rows.filter(({ cells }) => needed.every((index) => cells[index]?.trim()));
    if (!spelling) records.attributes.learnFrom(whole, this.spelling?.mark);
  }

  private controllerOf(row: Row): Controller {
    const { plan, records, source } = this;
    if (this.current && !plan.columns.controller) return this.current;
    const name = textIn(row, plan.columns.controller) || source.stem;
    if (!this.controllers.has(name)) {
      if (this.controllers.size >= LIMITS.controllers)
        throw new InputError(`more than ${LIMITS.controllers} controllers`);
      if (name.length > LIMITS.nameLength || name.includes("\u0000"))
        throw new InputError("the controller's name is too long, or holds a NUL character");
      const roster = new Roster(
        records,
        plan.columns.name,
        plan.keys.indexOf(plan.layout?.identity ?? "?"),
        source.stem,
        plan.layout !== undefined,
      );
      this.controllers.set(name, {
        name,
        roster,
        episode: { run: undefined },
        store: new RowStore(records.width),
        finished: [],
      });
    }
    this.current = this.controllers.get(name)!;
    return this.current;
  }

  private finishStore(controller: Controller): void {
    if (controller.store.isEmpty) return;
    controller.finished.push({ store: controller.store, run: controller.episode.run });
    controller.store = new RowStore(this.records.width);
  }

  private add(row: Row): void {
    const width = this.table.header.length;
    if (row.fault) throw new InputError(row.fault);
    if (!this.spelling || (row.count > width && row.cells.slice(width).some((cell) => cell.trim())))
      throw new InputError(`${row.count} cells, but the header has ${width}`);
    const controller = this.controllerOf(row);
    const vehicle = this.reader.read(row, controller.roster);
    const time = this.reader.record[At.TIME]!;
    const { episode: column } = this.plan.columns;
    const run = column && `${column.title} ${withoutPoint(textIn(row, column))}`;
    // A file sorted by vehicle goes back in time too. But only a new episode has one vehicle start twice at one time.
    const startsAgain =
      vehicle.episode === controller.episode && vehicle.first === time && vehicle.last > time + LATE_S;
    if (column ? run !== controller.episode.run : startsAgain && this.plan.columns.name) {
      this.finishStore(controller);
      controller.episode = { run };
    }
    if (vehicle.episode !== controller.episode) vehicle.first = time;
    vehicle.episode = controller.episode;
    vehicle.last = time;
    controller.store.add(this.reader.record);
    this.goodRows++;
  }

  private readonly take = (row: Row): void => {
    this.line = row.line;
    if (
      row.mayBeCut &&
      (this.source.truncated || row.fault || row.count < this.table.header.length) &&
      !this.isFiller(row)
    ) {
      this.cutLine = row.line;
      return;
    }
    try {
      this.add(row);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.isFiller(row))
        this.faults.add(`${this.table.noun} ${row.line}${row.file ? ` of ${row.file}` : ""}`, error.message);
    }
  };

  private check(store: RowStore): TableFrames {
    const { plan, context, reader, records, spelling } = this;
    const isLonLat = statedCoordinates(plan, context) === "lonlat";
    const moves = movesIn(store, records, isLonLat);
    this.verdict = {
      ...checkDirection(moves, plan, spelling!, context.angles),
      ...checkPace(moves, plan, reader.times.hasWholeTimes),
    };
    const frames = new TableFrames(
      records,
      { ...this.verdict, toHeading: TO_HEADING[this.verdict.convention] },
      isLonLat ? APART_DEGREES : undefined,
    );
    if (!plan.columns.name && frames.hasSeveralAtOnce(store))
      throw new InputError(
        `its rows are of several vehicles at one time, and no column gives the name; there are ${this.table.header.join(", ")}. Give --columns name=COLUMN`,
      );
    const isLikeTraci = plan.keys[plan.columns.angle?.index ?? -1] === "angle" && this.verdict.convention === "sumo";
    if (isLikeTraci && moves.length >= TRACI_MOVES && !spelling!.anchor && !plan.columns.anchor && !isLonLat)
      this.verdict.warnings.push(
        `its angles are like SUMO's, but x and y are taken as centres. If they are TraCI's front bumpers, give --anchor front`,
      );
    return frames;
  }

  /** The frames to which nothing can be added any more. */
  private *ready(isAll: boolean): Generator<ReadItem> {
    const controllers = [...this.controllers.values()];
    if (isAll) for (const controller of controllers) this.finishStore(controller);
    const first = controllers.find(({ finished }) => finished.length > 0)?.finished[0];
    if (!first) return;
    const isFirst = !this.frames;
    this.frames ??= this.check(first.store);
    const { frames, verdict } = this;
    if (verdict!.isAssumed) demandRadians(this.reader.widest, this.table.noun);
    if (isFirst) yield* this.guesses().map(warning);
    yield* inTimeOrder(
      controllers.map(function* ({ name, finished }) {
        for (; finished[0]; finished.shift()!.store.close()) yield* frames.of(finished[0].store, name, finished[0].run);
      }),
    );
  }

  private guesses(): string[] {
    const [{ warning: ofDirection, warnings }, { sumoSign }] = [this.verdict!, this.spelling!];
    const ofSumo =
      sumoSign &&
      `it is taken for a log of SUMO, by ${sumoSign}, so x and y are front bumpers. To have it otherwise, give --anchor`;
    return [
      ofSumo,
      ofDirection,
      ...warnings,
      ...this.spelling!.warnings,
      this.reader.times.warning,
      ...(this.plan.meta?.warnings ?? []),
    ].filter((text) => typeof text === "string");
  }

  private ofRepeats(): ReadItem[] {
    const { all = 0, apart = 0 } = this.frames?.repeats ?? {};
    const { name } = this.plan.columns;
    const hint = apart > all / 2 && name ? `. They lie apart, so "${name.title}" may not tell the vehicles apart` : "";
    return all > 0
      ? [warning(`where a vehicle has two updates for one time (${all}), the later one counts${hint}`)]
      : [];
  }

  async *items(): AsyncGenerator<ReadItem> {
    const { table, faults } = this;
    try {
      for await (const batch of table.batches()) {
        if (!this.spelling?.mark) this.learnFrom(batch);
        batch(this.take);
        yield* this.ready(this.source.isGrowing === true);
      }
      if (this.goodRows === 0 && faults.first) throw new InputError(faults.first);
      yield* this.ready(true);
    } finally {
      for (const { store, finished } of this.controllers.values())
        for (const one of [{ store }, ...finished]) one.store.close();
    }
    yield* [...this.ofRepeats(), ...faults.warnings(), ...this.attributeCells.warnings()];
    yield* [...(this.describer?.warnings() ?? []), ...(table.warnings ?? []).map(warning)];
    if (this.cutLine) yield warning(`line ${this.cutLine}: the file is cut off; this last row is left out`);
    else if (this.goodRows === 0) yield warning("it has a header, and no rows");
  }
}
