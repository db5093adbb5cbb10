import type * as z from "zod";
import { InputError, messageOf } from "./errors.js";

/** The value as the schema reads it, or an `InputError` that names the key, below `within`, and the cause. */
export function check<Schema extends z.ZodType>(schema: Schema, value: unknown, within = ""): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const place = within + issue.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const found = issue.path.reduce<unknown>((parent, key) => (parent as Record<PropertyKey, unknown>)?.[key], value);
  const cause = found === undefined ? "is missing" : issue.message.replace(/^Invalid (input|option): /, "");
  if (!place) throw new InputError(cause);
  throw new InputError(`${place.replace(/^\./, "")}${found === undefined ? "" : ":"} ${cause}`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
  } catch (error) {
    throw new InputError(`not valid JSON: ${messageOf(error)}`);
  }
}

/** Whether a text could be the start of valid JSON. V8 gives the place of some faults, and of others only the token. */
function beginsJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const position = / JSON at position (\d+)/.exec(messageOf(error))?.[1];
    return position ? Number(position) >= text.length : messageOf(error).startsWith("Unexpected end");
  }
}

/** For a file that people write: a syntax error is given with its line and column. */
export function parseJsonFile(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    let [valid, faulty] = [0, text.length + 1];
    while (faulty - valid > 1) {
      const middle = (valid + faulty) >>> 1;
      if (beginsJson(text.slice(0, middle))) valid = middle;
      else faulty = middle;
    }
    const lines = text.slice(0, valid).split(/\r\n?|\n/);
    const cause = messageOf(error).replace(/( in JSON)? at position \d+.*|, (\.\.\.)?".*/s, "");
    const kind = valid === text.length ? "the file is cut off" : "not valid JSON";
    throw new InputError(`line ${lines.length}, column ${lines.at(-1)!.length + 1}: ${kind}: ${cause}`);
  }
}
