import type { Scene } from "../../src/protocol/index.js";

/** Okabe and Ito's colours, which people with colour blindness can tell apart too. */
const CATEGORY_COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#f0e442", "#333333"];

export const categoryColor = (index: number): string => CATEGORY_COLORS[index % CATEGORY_COLORS.length]!;

/** Red, green and blue for each slot, by its controller's place in the list. */
export class ControllerColors {
  private rgb = new Uint8Array();
  private madeFor: { descriptions: unknown; controllers: readonly string[] } | undefined;

  of({ descriptions, count }: Scene, controllers: readonly string[]): Uint8Array {
    if (this.madeFor?.descriptions === descriptions && this.madeFor.controllers === controllers) return this.rgb;
    this.madeFor = { descriptions, controllers };
    this.rgb = new Uint8Array(3 * count);
    const colors = new Map(
      controllers.map((name, index) => [name, Number.parseInt(categoryColor(index).slice(1), 16)]),
    );
    for (let slot = 0; slot < count; slot++) {
      const color = colors.get(descriptions[slot]!.controller) ?? 0xffffff;
      for (let channel = 0; channel < 3; channel++) this.rgb[3 * slot + channel] = color >> (16 - 8 * channel);
    }
    return this.rgb;
  }
}
