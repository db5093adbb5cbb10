import type { ByteSource } from "../../files/index.js";
import {
  InputError,
  type JsonFrame,
  RADIANS_PER_DEGREE,
  type ReadItem,
  type VehicleDataUpdate,
  wrapAngle,
} from "../../frame/index.js";
import {
  type CsvRow,
  columnKey,
  csvBatches,
  decodeHead,
  Faults,
  findHeader,
  hasCsvHeader,
  LINE_BREAK,
} from "../../text/index.js";
import { AttributeCells } from "../attribute-cells.js";
import type { ReadContext } from "../context.js";
import { toRoadCoordinates } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { UpdateSorter } from "../update-sorter.js";
import { AttributeColumns } from "./attribute-columns.js";
import { isRoadstageCsv, isUpdateHeader, mapColumns } from "./columns.js";
import { CsvRowReader } from "./row.js";

const ASK_FOR_ANGLES =
  "Give --angles degrees (anticlockwise from east), --angles sumo (degrees clockwise from north) or --angles radians";

/** Headings with no unit are radians, unless the file's own data contradict that. */
class HeadingDoubt {
  private readonly last = new Map<string, VehicleDataUpdate>();
  private readonly fits = { radians: 0, degrees: 0 };

  see(update: VehicleDataUpdate, line: number): void {
    const { heading, position, time } = update;
    if (heading === undefined || !position) return;
    if (Math.abs(heading) > 2 * Math.PI + 0.01) {
      throw new Ambiguous(
        `line ${line}: the heading ${heading} is over a full turn in radians, so it may be degrees. ${ASK_FOR_ANGLES}`,
      );
    }
    const before = this.last.get(update.name);
    this.last.set(update.name, update);
    if (!before?.position || time! <= before.time!) return;
    const [dx, dy] = [position.x - before.position.x, position.y - before.position.y];
    const miss = (radians: number) => Math.abs(wrapAngle(radians - Math.atan2(dy, dx)));
    if (Math.hypot(dx, dy) < 0.2) return;
    if (miss(heading) < 0.3) this.fits.radians += Math.abs(heading) > 0.3 ? 1 : 0;
    else if (miss(heading * RADIANS_PER_DEGREE) < 0.002) this.fits.degrees++;
  }

  conclude(): void {
    if (this.fits.degrees < 5 || this.fits.radians > 0) return;
    throw new Ambiguous(`the headings fit the direction of travel as degrees, and not as radians. ${ASK_FOR_ANGLES}`);
  }
}

/** Unlike a bad row, this stops the reading. */
class Ambiguous extends InputError {}

async function* readFrames(source: ByteSource, context: ReadContext): AsyncIterable<ReadItem> {
  const [faults, valueFaults] = [new Faults("rows"), new Faults("values")];
  let lineNow = 0;
  const onFault = (cause: string) => valueFaults.add(`line ${lineNow}`, cause);
  const attributeCells = Object.assign(new AttributeCells(), { place: () => `line ${lineNow}` });
  const sorter = new UpdateSorter(source.stem, "in-each-row", onFault);
  let reader: CsvRowReader | undefined;
  let doubt: HeadingDoubt | undefined;
  let goodRows = 0;
  let cutLine = 0;
  /** The rows of one frame of our own, held until the next frame shows that it is whole. */
  let frameRows: JsonFrame[] = [];
  const passFrame = () => {
    for (const payload of frameRows) sorter.add(payload, true);
    frameRows = [];
  };
  for await (const { header, rows, unterminated } of csvBatches(source.chunks(), isUpdateHeader)) {
    if (!reader) {
      const columns = mapColumns(header.cells, header.line, context.angles);
      lineNow = header.line;
      reader = new CsvRowReader(columns, new AttributeColumns(header.cells, columns, attributeCells), onFault);
      if (columns.heading?.hasUnit === false) doubt = new HeadingDoubt();
    }
    const width = header.cells.findLastIndex(Boolean) + 1;
    // Files that were joined end to end repeat their header.
    const isHeader = ({ cells }: CsvRow) =>
      cells.every((cell, at) => columnKey(cell).key === columnKey(header.cells[at] ?? "").key);
    const ownRows = rows.filter((row) => !isHeader(row));
    reader.learnFrom(ownRows.filter(({ cells, fault }) => !fault && !cells[width]?.trim()));
    for (const { cells, line, fault } of ownRows) {
      lineNow = line;
      const mayBeCut = unterminated && line === rows.at(-1)!.line;
      const lacksCells = cells.length < width || (reader.isRoadstageCsv && !cells[width - 1]);
      if (mayBeCut && (source.truncated || fault || lacksCells)) {
        cutLine = line;
        break;
      }
      try {
        if (fault) throw new InputError(fault);
        if (cells.slice(width).some((cell) => cell.trim()))
          throw new InputError(`${cells.length} cells, but the header has ${width}`);
        const payload = reader.read(cells);
        if (payload.vehicles?.[0]) doubt?.see(payload.vehicles[0], line);
        if (payload.time !== frameRows[0]?.time || payload.controller !== frameRows[0]?.controller) passFrame();
        if (reader.isRoadstageCsv) frameRows.push(payload);
        else sorter.add(payload);
        goodRows++;
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof Ambiguous) throw error;
        faults.add(`line ${line}`, error.message);
      }
    }
    yield* sorter.ready(source.isGrowing);
  }
  if (goodRows === 0 && faults.first) throw new InputError(faults.first);
  doubt?.conclude();
  if (!cutLine) passFrame();
  yield* sorter.finish();
  yield* [...faults.warnings(), ...attributeCells.warnings(), ...valueFaults.named()];
  if (cutLine) yield { kind: "warning", message: `line ${cutLine}: the file is cut off; this last row is left out` };
}

export const csvReader: FormatReader<ReadContext> = {
  format: "csv",
  mayHaveStrayTimes: true,
  recognises: (head) => hasCsvHeader(head, isUpdateHeader),
  read(source, context) {
    const header = findHeader(decodeHead(source.head).split(LINE_BREAK), isUpdateHeader);
    const columns = header && mapColumns(header.cells, header.line, context.angles);
    return toRoadCoordinates(
      readFrames(source, context),
      columns?.lon ? "lonlat" : columns && isRoadstageCsv(columns) ? "net" : undefined,
      context,
    );
  },
};
