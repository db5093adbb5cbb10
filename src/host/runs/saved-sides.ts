import { gunzipSync } from "node:zlib";
import * as z from "zod";
import type { SuppliedSide } from "../../api/index.js";
import { isGzip } from "../../files/index.js";
import { InputError, type ReadItem } from "../../frame/index.js";

const MOST_BYTES = 2 ** 16;

const noteSchema = z.object({ index: z.int().min(0), label: z.string(), supplements: z.array(z.string()).optional() });

/** What a file needs to open as the same sides: an attachment for each controller. */
export const sideItemsOf = (sides: readonly SuppliedSide[]): Extract<ReadItem, { kind: "side" }>[] =>
  sides.flatMap(({ label, controllers, supplements }, index) =>
    controllers.map((controller) => ({
      kind: "side" as const,
      controller,
      bytes: Buffer.from(JSON.stringify({ index, label, supplements })),
    })),
  );

/** The sides of a comparison that was saved. */
export class SavedSides {
  private readonly notes = new Map<string, z.output<typeof noteSchema>>();

  take(controller: string, bytes: Uint8Array): void {
    try {
      const plain = isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: MOST_BYTES }) : bytes;
      this.notes.set(controller, noteSchema.parse(JSON.parse(Buffer.from(plain).toString())));
    } catch {
      throw new InputError("it is damaged, so the sides go by their controllers");
    }
  }

  /** Undefined unless they hold all these controllers. */
  of(controllers: readonly string[]): SuppliedSide[] | undefined {
    if (this.notes.size === 0 || !controllers.every((one) => this.notes.has(one))) return undefined;
    const sides = new Map<number, SuppliedSide>();
    for (const [controller, { index, label, supplements }] of [...this.notes].sort(([, a], [, b]) => a.index - b.index))
      sides.set(index, { label, supplements, controllers: [...(sides.get(index)?.controllers ?? []), controller] });
    return sides.size > 1 ? [...sides.values()] : undefined;
  }
}
