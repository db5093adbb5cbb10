// papaparse alone on a CSV file, with no work on its rows.
import { createReadStream } from "node:fs";
import Papa from "papaparse";

let rows = 0;
Papa.parse(createReadStream(process.argv[2], "utf8"), {
  chunk: ({ data }) => (rows += data.length),
  complete: () => console.log(rows),
});
