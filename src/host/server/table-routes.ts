import { createWriteStream, existsSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import { isModelPart } from "../../api/index.js";
import { makeWhole } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import type { Viewer } from "../runs/viewer.js";
import { readModelFile } from "../table/model-folder.js";
import { shippedSheet } from "../table/table-store.js";
import { type Routes, readJson, sendBytes } from "./http.js";

const editSchema = z.object({
  header: z.array(z.string()),
  rows: z.array(z.object({ line: z.number(), cells: z.array(z.string()), fault: z.string().optional() })),
});

/** The definition table, and the models beside it. */
export function tableRoutes({ table }: Viewer): Routes {
  return {
    "GET table": () => table.sheet,
    "GET table/shipped": shippedSheet,
    "PUT table": async ({ request }) => table.apply({ ...table.sheet, ...(await readJson(request, editSchema)) }),
    "POST table/save": ({ query }) => table.save(query.has("overwrite")),
    "POST table/discard": () => table.discardEdits(),
    "POST table/refresh": () => table.refresh(),

    "GET model": async ({ query, response }) =>
      sendBytes(response, "application/octet-stream", await readModelFile(table.folder, query.get("name") ?? "")),

    /** Answers `{ exists: true }`, and writes nothing, if that would replace a file and `replace` is not set. */
    "PUT model": async ({ request, query }) => {
      const name = query.get("name") ?? "";
      if (!isModelPart(name) || /[\\/:\p{Cc}]/u.test(name)) throw new InputError(`${name}: this is no model's file`);
      const path = join(table.folder, name);
      if (existsSync(path) && !query.has("replace")) return { exists: true };
      await makeWhole(path, (partial) => pipeline(request, createWriteStream(partial)));
      table.refresh();
      return {};
    },
  };
}
