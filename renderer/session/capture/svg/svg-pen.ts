import { element, escaped } from "../../../../src/analysis/index.js";

const short = (value: number) => Number(value.toFixed(3));
const ANCHORS: Record<string, string> = { center: "middle", right: "end" };
/** A text's middle lies this share of its size above its baseline. Drawing programs ignore `dominant-baseline`. */
const MIDDLE = 0.35;

/** A colour as a canvas gives it back, in the two attributes that every drawing program reads. */
function paintOf(kind: "fill" | "stroke", color: string, alpha: number): Record<string, string | number | undefined> {
  const [, rgb, own = "1"] = /^rgba\((.*), ([\d.]+)\)$/.exec(color) ?? [];
  const opacity = alpha * Number(own);
  return { [kind]: rgb ? `rgb(${rgb})` : color, [`${kind}-opacity`]: opacity < 1 ? opacity.toFixed(2) : undefined };
}

/**
 * A canvas's context whose drawing goes into `parts` as SVG, so that the overlays have one code for both. The context
 * itself keeps the styles and the transform, and measures text. `id` sets its gradients apart from another pen's.
 */
export function svgContext(parts: string[], id: string): CanvasRenderingContext2D {
  const context = document.createElement("canvas").getContext("2d")!;
  const gradients = new Map<object, { line: number[]; stops: string[] }>();
  let path = "";
  const placed = () => {
    const { a, b, c, d, e, f, isIdentity } = context.getTransform();
    return { transform: isIdentity ? undefined : `matrix(${[a, b, c, d, e, f].map(short).join(" ")})` };
  };
  const fill = () => {
    const { fillStyle: style, globalAlpha } = context;
    if (typeof style === "string") return paintOf("fill", style, globalAlpha);
    const { line, stops } = gradients.get(style)!;
    const [[x1, y1, x2, y2], name] = [line, `${id}-${parts.length}`];
    parts.push(
      element("linearGradient", { id: name, gradientUnits: "userSpaceOnUse", x1, y1, x2, y2 }, stops.join("")),
    );
    return { fill: `url(#${name})` };
  };
  const stroke = () => ({
    ...paintOf("stroke", String(context.strokeStyle), context.globalAlpha),
    ...{ "stroke-width": context.lineWidth, "stroke-linejoin": context.lineJoin },
  });
  let halo: ReturnType<typeof stroke> | undefined;
  const box = (x: number, y: number, width: number, height: number, radius = 0) => {
    const corner = (dx: number, dy: number) =>
      radius ? `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}` : "";
    const [across, down] = [short(width - 2 * radius), short(height - 2 * radius)];
    return `M${short(x + radius)} ${short(y)}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
  };
  const drawPath = (d: string, paint: object) => void parts.push(element("path", { d, ...paint, ...placed() }));
  const createGradient = context.createLinearGradient.bind(context);
  return Object.assign(context, {
    beginPath: () => (path = ""),
    moveTo: (x: number, y: number) => (path += `M${short(x)} ${short(y)}`),
    lineTo: (x: number, y: number) => (path += `L${short(x)} ${short(y)}`),
    roundRect: (...sizes: Parameters<typeof box>) => (path += box(...sizes)),
    // The overlays draw only whole circles.
    arc: (x: number, y: number, radius: number) =>
      (path += box(x - radius, y - radius, 2 * radius, 2 * radius, radius)),
    fill: () => drawPath(path, fill()),
    stroke: () => drawPath(path, { fill: "none", ...stroke() }),
    fillRect: (...sizes: Parameters<typeof box>) => drawPath(box(...sizes), fill()),
    // A halo comes just before its text, and is one element with it, so that the words can be edited in one place.
    strokeText: () => (halo = stroke()),
    fillText(text: string, x: number, y: number) {
      const [, weight, size] = /^(?:(\w+) )?([\d.]+)px/.exec(context.font)!;
      const font = { "font-size": size, "font-weight": weight, "text-anchor": ANCHORS[context.textAlign] };
      const place = { x: short(x), y: short(y + MIDDLE * Number(size)), ...placed() };
      parts.push(
        element(
          "text",
          { ...place, ...font, ...fill(), ...(halo && { ...halo, "paint-order": "stroke" }) },
          escaped(text),
        ),
      );
      halo = undefined;
    },
    createLinearGradient(...line: [number, number, number, number]) {
      const [gradient, stops] = [createGradient(...line), [] as string[]];
      gradients.set(gradient, { line, stops });
      gradient.addColorStop = (offset, color) =>
        stops.push(element("stop", { offset: offset.toFixed(3), "stop-color": color }));
      return gradient;
    },
  });
}
