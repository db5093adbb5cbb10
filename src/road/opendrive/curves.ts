import type { XmlElement } from "../../text/index.js";
import { type Coefficients, cubicAt, readCoefficients, recordAt, slopeOf } from "./cubic.js";

/** A place in a curve's own frame: it starts at the origin, with u ahead and v to the left. */
interface CurvePoint {
  readonly u: number;
  readonly v: number;
  readonly heading: number;
}

/** From the distance along the curve. It runs on smoothly past its ends. */
export type Curve = (along: number) => CurvePoint;

/** Five-point Gauss-Legendre nodes and weights. */
const GAUSS = [
  [0, 0.5688888888888889],
  [-0.5384693101056831, 0.4786286704993665],
  [0.5384693101056831, 0.4786286704993665],
  [-0.906179845938664, 0.2369268850561891],
  [0.906179845938664, 0.2369268850561891],
] as const;
/** Metres between the places at which an integral is kept. */
const KNOT_SPACING = 2;
const MAX_KNOTS = 5000;

function integral(f: (x: number) => number, from: number, to: number): number {
  const half = (to - from) / 2;
  let sum = 0;
  for (const point of GAUSS) sum += point[1] * f(from + half * (1 + point[0]));
  return half * sum;
}

/** The integral of f from 0 to each of a row of knots `x`, as `s`. `length` is the curve's, in metres. */
function knotsOf(f: (x: number) => number, end: number, length: number): { x: number; s: number }[] {
  const count = Math.min(MAX_KNOTS, Math.ceil(length / KNOT_SPACING) + 8);
  const knots = [{ x: 0, s: 0 }];
  for (let i = 1; i <= count; i++) {
    const [last, x] = [knots[i - 1]!, (end * i) / count];
    knots.push({ x, s: last.s + integral(f, last.x, x) });
  }
  return knots;
}

function arc(curvature: number): Curve {
  if (Math.abs(curvature) < 1e-12) return (along) => ({ u: along, v: 0, heading: 0 });
  return (along) => {
    const heading = curvature * along;
    return { u: Math.sin(heading) / curvature, v: (2 * Math.sin(heading / 2) ** 2) / curvature, heading };
  };
}

/** Integrating the heading, unlike the Fresnel form, also holds when the two curvatures are equal or zero. */
function spiral(start: number, end: number, length: number): Curve {
  const headingAt = (along: number) => along * (start + ((end - start) * along) / (2 * length));
  const [u, v] = [Math.cos, Math.sin].map((part) => {
    const f = (along: number) => part(headingAt(along));
    const knots = knotsOf(f, length, length);
    return (along: number) => {
      const knot = knots[Math.max(0, Math.min(knots.length - 1, Math.floor((along / length) * (knots.length - 1))))]!;
      return knot.s + integral(f, knot.x, along);
    };
  });
  return (along) => ({ u: u!(along), v: v!(along), heading: headingAt(along) });
}

/** Two cubics of a parameter from 0 to `end`. With `spansLength`, the road's s is spread evenly over that range's arc. */
function cubics(u: Coefficients, v: Coefficients, end: number, length: number, spansLength: boolean): Curve {
  const speed = (p: number) => Math.sqrt(slopeOf(u, p) ** 2 + slopeOf(v, p) ** 2);
  const knots = knotsOf(speed, end, length);
  const scale = spansLength ? knots.at(-1)!.s / length : 1;
  return (along) => {
    const knot = recordAt(knots, along * scale) ?? knots[0]!;
    const step = end / (knots.length - 1);
    let p = knot.x + (step * (along * scale - knot.s)) / (integral(speed, knot.x, knot.x + step) || 1);
    for (let iteration = 0; iteration < 3 && speed(p) > 1e-9; iteration++) {
      p += (along * scale - knot.s - integral(speed, knot.x, p)) / speed(p);
    }
    // A curve may start or end at rest, where it has no direction of its own.
    const moving = speed(p) > 1e-9 ? p : p + (p < end / 2 ? 1e-5 : -1e-5) * end;
    return { u: cubicAt(u, p), v: cubicAt(v, p), heading: Math.atan2(slopeOf(v, moving), slopeOf(u, moving)) };
  };
}

export function readCurve(geometry: XmlElement, length: number): Curve {
  for (const element of geometry.children) {
    switch (element.name) {
      case "line":
        return arc(0);
      case "arc":
        return arc(element.number("curvature"));
      case "spiral":
        return spiral(element.number("curvStart"), element.number("curvEnd"), length);
      case "poly3":
        return cubics([0, 1, 0, 0], readCoefficients(element), length, length, false);
      case "paramPoly3": {
        const range = element.text("pRange", "normalized");
        if (!/^(arcLength|normalized)$/i.test(range)) throw element.fault(`has the unknown pRange "${range}"`);
        const end = /^arcLength$/i.test(range) ? length : 1;
        return cubics(readCoefficients(element, "U"), readCoefficients(element, "V"), end, length, true);
      }
    }
  }
  throw geometry.fault("has no line, arc, spiral, poly3 or paramPoly3");
}
