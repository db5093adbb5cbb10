import { once } from "node:events";
import { Notices } from "../host/index.js";

const REDRAW_MS = 100;
/** Quick work shows no bar. */
const BAR_AFTER_MS = 500;
const BAR_WIDTH = 30;
/** Into a log, progress goes as a line now and then. */
const LOG_EVERY_MS = 5000;
let barIsShown = false;

/** A name from a file or a topic must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");

export function clearProgress(): void {
  if (barIsShown) process.stderr.write("\r\x1b[K");
  barIsShown = false;
}

export function tell(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

export function terminalNotices(): Notices {
  return new Notices((level, text) => tell(level === "info" ? text : `${level}: ${text}`));
}

/** Gives a function to call as often as one likes. `share` tells how far the work is, from 0 to 1. */
export function progressBar(what: string, share: () => number): () => void {
  const { isTTY } = process.stderr;
  let dueMs = performance.now() + (isTTY ? BAR_AFTER_MS : LOG_EVERY_MS);
  return () => {
    if (performance.now() < dueMs) return;
    dueMs = performance.now() + (isTTY ? REDRAW_MS : LOG_EVERY_MS);
    const done = Math.min(1, share());
    const bar = `${what} [${"#".repeat(done * BAR_WIDTH).padEnd(BAR_WIDTH, ".")}] ${Math.floor(done * 100)}%`;
    process.stderr.write(isTTY ? `\r\x1b[K${bar}` : `${bar}\n`);
    barIsShown = isTTY;
  };
}

/** Writes a result, and waits while the reader of a pipe is behind. */
export async function output(text: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A result as JSON, or as a line for each field. */
export function outputFields(fields: object, json: boolean | undefined): Promise<void> {
  if (json) return output(`${JSON.stringify(fields)}\n`);
  const entries = Object.entries(fields).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  const width = Math.max(...entries.map(([key]) => key.length)) + 2;
  const text = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(text).join(`\n${" ".repeat(width)}`);
    return typeof value === "object" && value ? JSON.stringify(value) : printable(String(value ?? "none"));
  };
  return output(entries.map(([key, value]) => `${key.padEnd(width)}${text(value)}\n`).join(""));
}

/** Under `npm start` one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;
let stopping: AbortController | undefined;
let stoppedAtMs = Number.POSITIVE_INFINITY;

/** For a command that has something to finish on Ctrl-C. A second Ctrl-C ends it at once. */
export function stopSignal(): AbortSignal {
  stopping ??= new AbortController();
  return stopping.signal;
}

/** Ends through `process.exit`, whose handlers take away our temporary files and child processes. */
export function handleSignals(): void {
  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.on(signal, () => {
      clearProgress();
      if (!stopping || performance.now() > stoppedAtMs + ECHO_MS) process.exit(status);
      stoppedAtMs = Math.min(stoppedAtMs, performance.now());
      stopping.abort();
    });
  }
}
