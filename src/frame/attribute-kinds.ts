import { type AttributeChanges, type AttributeKind, kindOf } from "./attributes.js";
import { LIMITS } from "./limits.js";

const NOUNS: Record<AttributeKind, string> = { number: "a number", text: "text", boolean: "true or false" };

export const kindChangeText = (name: string, whose: string, now: AttributeKind, before: AttributeKind): string =>
  `the attribute "${name}" of ${whose} is ${NOUNS[now]}, but was ${NOUNS[before]} before`;

export const tooManyAttributes = (name: string): string =>
  `the attribute "${name}" and any further ones are left out, since a player may have at most ${LIMITS.attributes}`;

/** Holds each of a player's attributes to the kind of its first value. Each fault is told once. */
export class AttributeKinds {
  private readonly kinds = new Map<string, AttributeKind>();
  private readonly told = new Set<string>();

  get(name: string): AttributeKind | undefined {
    return this.kinds.get(name);
  }

  /** Whether a value of this kind may be stored. */
  admits(name: string, kind: AttributeKind, vehicle: string, onFault: (text: string) => void): boolean {
    const known = this.kinds.get(name);
    if (known === kind) return true;
    if (!known && this.kinds.size < LIMITS.attributes) {
      this.kinds.set(name, kind);
      return true;
    }
    // No attribute has an empty name, so that stands for all those past the limit.
    const subject = known ? name : "";
    if (!this.told.has(subject))
      onFault(
        known
          ? `${kindChangeText(name, `"${vehicle}"`, kind, known)}; such values are left out`
          : tooManyAttributes(name),
      );
    this.told.add(subject);
    return false;
  }

  /** The changes, with `null` in place of each value that may not be stored. */
  checked(changes: AttributeChanges | undefined, vehicle: string, onFault: (text: string) => void) {
    let result = changes;
    for (const name in changes) {
      const value = changes[name]!;
      if (value !== null && value !== "" && !this.admits(name, kindOf(value), vehicle, onFault))
        result = { ...result, [name]: null };
    }
    return result;
  }
}
