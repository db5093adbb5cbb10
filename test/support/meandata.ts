import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { SaxesParser } from "saxes";

/** A row for each edge or lane that has values, read by a general XML library. */
export function meandataRows(path) {
  const rows = [];
  let begin = 0;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes: { id, ...values } }) => {
    if (name === "interval") begin = Number(values.begin);
    else if (values.sampledSeconds)
      rows.push({ id, begin, ...Object.fromEntries(Object.entries(values).map(([key, text]) => [key, Number(text)])) });
  });
  parser.write(readFileSync(path, "utf8")).close();
  return rows;
}

export const csvRows = (text) =>
  Papa.parse(text, { header: true, skipEmptyLines: true, dynamicTyping: (name) => !["edge", "lane"].includes(name) })
    .data;
