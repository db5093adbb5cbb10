export type { ByteSource } from "./byte-source.js";
export { FileSource, readText, readWhole } from "./file-source.js";
export { findSumo } from "./find-sumo.js";
export { inflateWhole, isGzip } from "./gzip.js";
export { makeWhole, refuseToOverwrite, replaceFile, type Sink, writeAll, writeWhole } from "./output-file.js";
export { besideFile, packagePath, userPath } from "./places.js";
export { isProcessAlive, processMark } from "./process-mark.js";
export { endWithUs, findProgram, isProgram } from "./programs.js";
export { clearStaleTemporaryFolders, outputsFolder, temporaryFolder } from "./temporary-folder.js";
