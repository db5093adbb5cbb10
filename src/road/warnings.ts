import { InputError } from "../frame/index.js";

const MAX_WARNINGS = 100;

/** Collects what is wrong with a file while the rest of it loads. */
export class Warnings {
  private readonly messages: string[] = [];
  private unlisted = 0;

  add(message: string): void {
    if (this.messages.length >= MAX_WARNINGS) this.unlisted++;
    else if (!this.messages.includes(message)) this.messages.push(message);
  }

  /** Runs `read`. A fault in the file becomes a warning, and the result is then undefined. */
  attempt<T>(read: () => T, context = ""): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.add(`${context}${error.message}; it is left out`);
      return undefined;
    }
  }

  /** For a file of which nothing is left: its first fault, or else `cause`. */
  refusal(cause: string): InputError {
    return new InputError(this.messages[0]?.replace(/; it is left out$/, "") ?? cause);
  }

  list(): string[] {
    return this.unlisted > 0 ? [...this.messages, `and ${this.unlisted} more faults`] : this.messages;
  }
}
