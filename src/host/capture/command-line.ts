import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isAddress } from "../background/tile-template.js";
import type { Viewer } from "../runs/viewer.js";

/** One word for the user's shell, whatever it holds. On Windows that is PowerShell. */
export function quoted(word: string, platform: string = process.platform): string {
  // PowerShell keeps a bare `--` from the script by which npm starts us.
  if (platform === "win32" && word === "--") return "'--'";
  if (platform === "win32") return /^[\w./:=\\-]+$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return /^[\w./:=,+@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that opens what this viewer shows, with `words` after it, and what the user must do before it works. */
export function commandLine(viewer: Viewer, command: string, words: readonly string[]) {
  const { uploads, shown } = viewer;
  const { files, inputs, options } = viewer.current;
  const table = viewer.table.summary();
  const notes: string[] = [];
  // A bundled scenario goes by its name.
  const place = (path: string) => (uploads.has(path) ? basename(path) : existsSync(path) ? resolve(path) : path);
  const option = (name: string, value: string | undefined) => (value === undefined ? [] : [name, value]);
  const { net, types = [], coordinates, angles, origin, columns, rate, anchor, offset = [], drape } = options;
  let source = [
    ...files.map(place),
    ...option("--net", net && place(net)),
    ...types.flatMap((path) => ["--types", place(path)]),
    ...option("--coordinates", coordinates),
    ...option("--angles", angles),
    ...option("--columns", columns),
    ...option("--rate", rate?.toString()),
    ...option("--anchor", anchor),
    ...(origin ? [`--origin=${origin}`] : []),
    ...[...offset].flatMap(([controller, seconds]) => ["--offset", `${controller}=${seconds}`]),
  ];
  if (shown !== viewer.current && shown.internal?.adopted.length === 0) {
    // The traffic that runs while no player does is in no file, and cannot be saved.
    const isTown = !viewer.current.roads.latest.drawn;
    if (isTown) source = ["town"];
    notes.push(
      isTown
        ? "The command runs the town afresh, so what you have changed in its traffic is not in it."
        : "The command shows the road alone. For traffic on it, record some with roadstage simulate, and add that file.",
    );
  } else if (shown.version > 0 || shown.compared) {
    // A simulator that is run again need not do the same. The name is the one that saving proposes.
    const saved = `${viewer.current.title.split(/[.,]/)[0] || "run"}.mcap`;
    const why = shown.compared ? "This comparison is in no file" : "This run is live";
    source = [saved];
    notes.push(`${why}: save it as ${saved} (Ctrl+S), and run the command in that folder.`);
  } else if (inputs.paths.some((path) => uploads.has(path))) {
    notes.push("A browser does not tell where files lie: run the command in their folder.");
  }
  const { tiles, credit } = viewer.background;
  const pictures = (options.background ?? []).filter((one) => !isAddress(one));
  // A saved run does not name the view settings that its configuration did.
  if (shown.version > 0 || shown.compared) pictures.push(...viewer.current.background.viewSettings);
  if (tiles?.template.hasSecret) notes.push("Put your key for the map tiles in place of KEY.");
  if (table.unsaved) notes.push("Save the definition table first: the command reads its file.");
  const all = [
    ...["roadstage", ...command.split(" "), ...source],
    ...(table.shipped ? [] : ["--definitions", table.path]),
    ...(drape ? [drape === true ? "--drape" : `--drape=${drape}`] : []),
    ...[...new Set(pictures.map(place))].flatMap((path) => ["--background", path]),
    ...option("--background", tiles?.template.masked),
    ...option("--background-credit", credit),
    ...words,
  ];
  return { line: all.map((word) => quoted(word)).join(" "), notes };
}
