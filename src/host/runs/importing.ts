import { basename } from "node:path";
import { answersOf, type RequestOf, type TableAnswers, type TablePreview } from "../../api/index.js";
import { isTableFormat, previewTable } from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import { changeSettings, readSettings } from "../settings.js";
import type { Run } from "./run.js";
import type { Viewer } from "./viewer.js";

const MOST_REMEMBERED = 20;

export const tablesOf = ({ inputs }: Run) =>
  inputs.recordings.flatMap(({ source, reader }) => (isTableFormat(reader) ? { source, reader } : []));

/** A browser gives no path to know a file by, so answers are kept by its header. */
const keyOf = (header: readonly string[]) => header.join();

/** Without answers, it has those of the run. If that failed, it is of the table that did, and has those last given for its like. */
export async function previewImport(
  run: Run,
  request: RequestOf<"POST import/preview", never>["body"],
): Promise<TablePreview> {
  const tables = tablesOf(run);
  const previewOf = async (index: number, answers: TableAnswers): Promise<TablePreview> => {
    if (!tables[index]) throw new InputError("this run has no table of trajectories");
    const preview = await previewTable(tables[index], run.inputs, { ...run.options, ...answersOf(answers) });
    return {
      ...preview,
      files: tables.map(({ source }) => basename(source.path)),
      index,
      drape: Boolean(run.options.drape),
    };
  };
  let preview = await previewOf(request.index ?? 0, request.answers ?? run.options);
  if (request.answers || !run.hasFailed) return preview;
  while (!preview.problem && preview.index + 1 < tables.length)
    preview = await previewOf(preview.index + 1, run.options);
  const earlier = readSettings().imports?.find(({ header }) => header === keyOf(preview.header));
  return earlier ? previewOf(preview.index, earlier.answers) : preview;
}

/** Opens the run's files again. */
export function importTables(
  viewer: Viewer,
  { answers, header, drape }: RequestOf<"POST import", never>["body"],
): Promise<void> {
  return viewer.inTurn(async () => {
    const { files, options } = viewer.current;
    await viewer.open(files, { ...options, ...answersOf(answers), drape: drape && (options.drape || true) });
    changeSettings(({ imports = [] }) => ({
      imports: [{ header: keyOf(header), answers }, ...imports.filter((one) => one.header !== keyOf(header))].slice(
        0,
        MOST_REMEMBERED,
      ),
    }));
  });
}
