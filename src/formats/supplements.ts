import { basename, dirname } from "node:path";
import { haveSameOptions, outputNameOf, type RunHeader, readRunHeader, secondsApart } from "./sumo/run-header.js";

/*
 * Which recording a file of signals, events or edgeData belongs to. SUMO's header settles it where it can, then the
 * folder, and last the order in which the files were named.
 */

/** SUMO begins a run's files while it loads, which takes at most about so many seconds. */
const LOADING_S = 120;
/** Older versions write whole seconds. */
const CLOCK_STEP_S = 1;

/** What is needed of one that is open. */
interface Recording {
  source: { path: string; head: Uint8Array };
  reader: { format: string; isSupplement?: boolean };
}

const headers = new WeakMap<Recording, RunHeader | undefined>();

function headerOf(recording: Recording): RunHeader | undefined {
  const { source, reader } = recording;
  if (!headers.has(recording))
    headers.set(recording, reader.isSupplement || reader.format === "fcd-xml" ? readRunHeader(source.head) : undefined);
  return headers.get(recording);
}

/** The logs that the header allows, and whether it vouches for them. A CSV or Parquet log has only its name to go by. */
function allowedBy(header: RunHeader | undefined, logs: Recording[]): { allowed: Recording[]; isVouched: boolean } {
  if (!header) return { allowed: logs, isVouched: false };
  const vouched = logs.filter((log) => {
    const own = headerOf(log);
    return own
      ? haveSameOptions(own, header) && secondsApart(own, header) <= LOADING_S
      : basename(log.source.path) === outputNameOf(header, "fcd-output");
  });
  return vouched.length > 0
    ? { allowed: vouched, isVouched: true }
    : { allowed: logs.filter((log) => !headerOf(log)), isVouched: false };
}

function nearestInTime(header: RunHeader, logs: readonly Recording[]): Recording | undefined {
  const apart = (log: Recording) => secondsApart(headerOf(log) ?? header, header);
  const [first, second] = logs.toSorted((a, b) => apart(a) - apart(b)) as [Recording, Recording];
  return apart(second) - apart(first) > CLOCK_STEP_S ? first : undefined;
}

/** The log before it. Where all of its kind stand together, one for each log, they are paired in turn. */
function byOrder(supplement: Recording, logs: readonly Recording[], all: readonly Recording[]): Recording {
  const logBefore = (one: Recording) => logs.findLast((log) => all.indexOf(log) < all.indexOf(one));
  const alike = all.filter(({ reader }) => reader === supplement.reader);
  const standTogether = new Set(alike.map(logBefore)).size === 1;
  return standTogether && alike.length === logs.length
    ? logs[alike.indexOf(supplement)]!
    : (logBefore(supplement) ?? logs[0]!);
}

function whatRun(header: RunHeader, owner: RunHeader): string {
  if (haveSameOptions(header, owner)) return `begun ${Math.round(secondsApart(header, owner) / 60)} min apart`;
  const log = outputNameOf(header, "fcd-output");
  return log && log !== outputNameOf(owner, "fcd-output") ? `that of ${log}` : "with other options";
}

/** With no log among `all`, a supplement stands for itself. `doubt` is for the user. */
export function ownerOf(supplement: Recording, all: readonly Recording[]): { owner: Recording; doubt?: string } {
  const logs = all.filter(({ reader }) => !reader.isSupplement);
  if (!supplement.reader.isSupplement || logs.length === 0) return { owner: supplement };
  const { path } = supplement.source;
  const header = headerOf(supplement);
  const { allowed, isVouched } = allowedBy(header, logs);
  const possible = allowed.length > 0 ? allowed : logs;
  const beside = possible.filter(({ source }) => dirname(source.path) === dirname(path));
  const left = beside.length > 0 ? beside : possible;
  const settled = isVouched && (left.length === 1 ? left[0] : nearestInTime(header!, left));
  if (settled) return { owner: settled };
  const owner = byOrder(supplement, left, all);
  const advice = logs.length > 1 ? ". To choose, put it in its log's folder, and name it right after that log" : "";
  const given = `it is given to ${owner.source.path}`;
  if (allowed.length === 0) {
    const what = whatRun(header!, headerOf(owner)!);
    return { owner, doubt: `${path}: its header shows another run, ${what}; ${given} all the same${advice}` };
  }
  return logs.length > 1 ? { owner, doubt: `${path}: no header tells its run, so ${given}${advice}` } : { owner };
}
