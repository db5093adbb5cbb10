import { decodeHead } from "../../text/index.js";
import { configInHeader } from "./config.js";

/** What the comment above each of SUMO's XML outputs says of the run that wrote it. */
export interface RunHeader {
  options: ReadonlyMap<string, string>;
  /** When the file was begun, in seconds. NaN if it does not say. */
  begunS: number;
}

export function readRunHeader(head: Uint8Array): RunHeader | undefined {
  const text = decodeHead(head);
  const config = configInHeader(text);
  if (!config) return undefined;
  // Only differences count, so the time zone does not.
  const [, day, time] = /generated on (\d{4}-\d\d-\d\d)[ T]([\d:.]+)/.exec(text) ?? [];
  return { options: config.options, begunS: Date.parse(`${day}T${time}Z`) / 1000 };
}

export const haveSameOptions = ({ options: a }: RunHeader, { options: b }: RunHeader): boolean =>
  a.size === b.size && [...a].every(([name, value]) => b.get(name) === value);

/** Zero if one of them does not say. */
export const secondsApart = (a: RunHeader, b: RunHeader): number => Math.abs(a.begunS - b.begunS) || 0;

/** The name, without its folder, of the file that an option had SUMO write. The writer may have run on another system. */
export function outputNameOf({ options }: RunHeader, option: string): string | undefined {
  const name = options.get(option)?.split(/[\\/]/).at(-1);
  return name && `${options.get("output-prefix") ?? ""}${name}`.split(/[\\/]/).at(-1);
}
