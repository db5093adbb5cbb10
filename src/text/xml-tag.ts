import { InputError } from "../frame/index.js";

/** An opening tag's attributes, read with messages that name the line. */
export abstract class XmlTag {
  abstract readonly name: string;
  abstract readonly line: number;

  /** Undefined if absent. */
  abstract attribute(key: string): string | undefined;

  fault(cause: string): InputError {
    const id = this.attribute("id");
    return new InputError(`line ${this.line}: <${this.name}${id === undefined ? "" : ` id="${id}"`}> ${cause}`);
  }

  /** Without a fallback, the attribute is required. */
  text(key: string, fallback?: string): string {
    const value = this.attribute(key) ?? fallback;
    if (value === undefined) throw this.fault(`has no "${key}"`);
    return value;
  }

  /** Without a fallback, the attribute is required. */
  number(key: string, fallback?: number): number {
    const text = this.attribute(key)?.trim();
    if (!text) {
      if (fallback === undefined) throw this.fault(`has no "${key}"`);
      return fallback;
    }
    const value = Number(text);
    if (!Number.isFinite(value)) throw this.fault(`has ${key}="${text}", which is not a number`);
    if (Math.abs(value) > 1e15) throw this.fault(`has ${key}="${text}", which is too large`);
    return value;
  }

  /** False if absent. */
  flag(key: string): boolean {
    return /^(true|1|yes|on|x)$/i.test(this.attribute(key) ?? "");
  }
}
