import { InputError } from "../../frame/index.js";
import type { Row } from "../../text/index.js";

/** Some rows, which must be gone through before the next are asked for, and can be again. */
export type Batch = (visit: (row: Row) => void) => void;

/** Named columns and rows, from a file of any format. */
export interface Table {
  header: readonly string[];
  /** What a `Row.line` counts. */
  noun: "line" | "row";
  /** For messages, such as "line 1: ". */
  headerPlace: string;
  /** What is to be said of the file, once it is read. */
  warnings?: string[];
  batches(): AsyncIterable<Batch>;
}

/** One table after another, whose columns are its first ones. */
export function joined(first: Table, second: Table, secondName: string): Table {
  if (second.header.some((title, index) => title !== first.header[index]))
    throw new InputError(`the columns of ${secondName} are not its own first ones; open the two apart`);
  return {
    ...first,
    async *batches() {
      yield* first.batches();
      for await (const batch of second.batches())
        yield (visit) =>
          batch((row) => {
            // A whole row of the second is shorter than the header, and would pass for one that is cut off.
            row.mayBeCut &&= row.count < second.header.length;
            visit(Object.assign(row, { file: secondName }));
          });
    },
  };
}
