import type { XmlElement } from "../../text/index.js";
import { Profile, recordAt } from "./cubic.js";

/** How the surface rises and falls across the road, apart from its banking: `<shape>`, and the older `<crossfall>`. */
export class Camber {
  /** Each is a cross section, as a sequence of cubics in t. */
  private readonly shapes: { readonly s: number; readonly profile: Profile; readonly index: number }[];
  /** Angles in radians, positive where the road falls away from its reference line. */
  private readonly crossfalls: Record<"left" | "right", Profile>;

  constructor(road: XmlElement) {
    const sections = new Map<number, XmlElement[]>();
    for (const shape of road.all("lateralProfile", "shape")) {
      sections.set(shape.number("s"), [...(sections.get(shape.number("s")) ?? []), shape]);
    }
    this.shapes = [...sections]
      .sort(([a], [b]) => a - b)
      .map(([s, shapes], index) => ({ s, profile: new Profile(shapes, "t"), index }));
    const crossfall = (side: string) =>
      new Profile(
        road.all("lateralProfile", "crossfall").filter((one) => ["both", side].includes(one.text("side", "both"))),
      );
    this.crossfalls = { left: crossfall("left"), right: crossfall("right") };
  }

  /** Each s at which a new formula takes over. */
  breaks(): number[] {
    return [...this.shapes, ...this.crossfalls.left.records, ...this.crossfalls.right.records].map(({ s }) => s);
  }

  /** In metres. Between two cross sections, it changes linearly. */
  heightAt(s: number, t: number): number {
    const crossfall = t > 0 ? this.crossfalls.left : this.crossfalls.right;
    const fall = crossfall.records.length > 0 ? Math.abs(t) * Math.tan(crossfall.at(s)) : 0;
    const before = recordAt(this.shapes, s);
    if (!before) return -fall;
    const after = this.shapes[before.index + 1];
    const height = before.profile.at(t);
    const change = after ? ((after.profile.at(t) - height) * (s - before.s)) / (after.s - before.s) : 0;
    return height + change - fall;
  }
}
