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
