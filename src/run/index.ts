export { type Answers, instantOf, runAnswers } from "./answers.js";
export { contentStateOf } from "./content-state.js";
export { cutFrames } from "./cut.js";
export { type Manifest, recordOf, withLength } from "./page-content.js";
export { RunContent } from "./run-content.js";
export { SharedRun } from "./shared-run.js";
