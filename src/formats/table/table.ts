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
