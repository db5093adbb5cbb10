import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { HostControlRoute, RunSourceRoute } from "../../api/index.js";
import { bundledScenarios } from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import { untilStopped } from "../../players/index.js";
import { runAnswers } from "../../run/index.js";
import { commandLine } from "../capture/command-line.js";
import { compare } from "../runs/comparing.js";
import { importTables, previewImport } from "../runs/importing.js";
import { closeRun, openFiles, recoverRun, runAgain } from "../runs/opening.js";
import { outlookOf } from "../runs/planned.js";
import { noteRecent } from "../runs/recent.js";
import type { Run } from "../runs/run.js";
import { saveRun } from "../runs/saving.js";
import type { Viewer } from "../runs/viewer.js";
import { saveView } from "../settings.js";
import { sharedPage, sizeOfPage } from "../share/shared-page.js";
import { readModelFile, writeModelFile } from "../table/model-folder.js";
import { importModels } from "../table/model-import.js";
import { shippedSheet } from "../table/table-store.js";
import { type Handlers, STREAMED } from "./http.js";

/** A handler only passes a request on. What is to be done is decided in `runs/`, `table/` and `settings.ts`. */
export function runSourceHandlers(viewer: Viewer): Handlers<RunSourceRoute> {
  const { table, notices, background } = viewer;
  return {
    ...runAnswers(
      () => viewer.shown,
      () => viewer.collisionPause.status,
    ),
    "POST outlook": ({ body }) => outlookOf(viewer.shown, body),
    // The internal simulator's stand-in traffic has the background of the run that it stands in for.
    "GET background": ({ query }) =>
      viewer.current.background.place(query.revision, background.tiles, background.credit),
    "GET background/picture": ({ query }) => viewer.current.background.bytesOf(query.id),
    "GET background/tile": ({ query }) => background.tiles?.tile(query.z, query.x, query.y) ?? new Uint8Array(),
    "GET notices": () => ({ notices: notices.all, forgotten: notices.forgotten }),
    "GET table": () => ({ ...table.sheet, revision: table.summary().revision }),
    "GET model": ({ query }) => readModelFile(table.folder, query.name),
  };
}

export function hostControlHandlers(viewer: Viewer): Handlers<HostControlRoute> {
  const { table } = viewer;
  return {
    "PUT upload": async ({ query, body }) => ({
      path: await viewer.uploads.receive(query.batch, query.name, body, query.within),
    }),
    "POST open": ({ body }) => openFiles(viewer, body),
    "POST openables": ({ body }) => viewer.uploads.openables(body),
    "POST import/preview": ({ body }) => previewImport(viewer.current, body),
    "POST import": ({ body }) => importTables(viewer, body),
    "POST run-again": ({ body }) => runAgain(viewer, body.discard),
    "POST close": ({ body }) => closeRun(viewer, body.run, body.discard),
    "POST show": ({ body }) => ("run" in body ? viewer.show(viewer.runOf(body.run)) : viewer.watch(body.player)),
    "POST compare": async ({ body }) => void (await compare(viewer, body.picks)),
    "POST recover": ({ body }) => recoverRun(viewer, body.id, body.discard),
    "GET run.mcap": (_, response) => streamRun(viewer.current, response),
    "POST unsaved": () => viewer.current.markUnsaved(),
    "POST connect": ({ body }) => viewer.brokers.connect(body),
    "POST background": ({ body }) => {
      viewer.background.change(body);
      viewer.emit("change");
    },
    "POST share/size": ({ body }) => sizeOfPage(viewer, body),
    "POST share": async ({ body }) => Buffer.from(await sharedPage(viewer, body)),
    "POST command": ({ body }) => commandLine(viewer, body.command, body.words),
    "POST events/pause": ({ body }) => viewer.collisionPause.set(body.onCollision),
    "POST notes": ({ body }) => viewer.editNotes((notes) => notes.add(body)),
    "PUT notes": ({ body }) => viewer.editNotes((notes) => notes.change(body.id, body.text)),
    "GET scenarios": bundledScenarios,
    "POST settings": () => noteRecent(viewer.current, viewer.uploads),
    "POST views": ({ body }) => saveView(body.name, body.view),
    "GET table/shipped": shippedSheet,
    "PUT table": ({ body: { revision, ...edited } }) => ({
      revision: table.apply({ ...table.sheet, ...edited }, revision),
    }),
    "POST table/resolve": ({ body }) => table.resolve(body.winner),
    "POST table/save": ({ query }) => table.save(query.overwrite === true),
    "POST table/discard": () => table.discardEdits(),
    "POST table/refresh": () => table.refresh(),
    "POST models": async ({ body }) => {
      const answer = await importModels(table.folder, body);
      table.refresh();
      return answer;
    },
    "PUT model": async ({ query, body }) => {
      const isWritten = await writeModelFile(table.folder, query.name, body, query.replace === true);
      table.refresh();
      return isWritten ? {} : { exists: true };
    },
  };
}

async function streamRun(run: Run, response: ServerResponse): Promise<typeof STREAMED> {
  const gone = new AbortController();
  response.on("close", () => gone.abort());
  const write = (bytes: Uint8Array | string) => {
    if (!response.headersSent)
      response.writeHead(200, { "Content-Type": "application/octet-stream", "Content-Disposition": "attachment" });
    response.write(Buffer.from(bytes));
  };
  await saveRun(run, { write }, async () => {
    if (gone.signal.aborted) throw new InputError("saving the run was cancelled");
    const drained = () => new Promise<void>((resolve) => response.once("drain", resolve));
    await untilStopped(response.writableNeedDrain ? drained() : nextTurn(), gone.signal);
  });
  response.end();
  return STREAMED;
}
