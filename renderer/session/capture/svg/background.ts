import { element } from "../../../../src/analysis/index.js";
import type { Stage } from "../../../scene/index.js";
import type { Plan } from "./plan.js";

const JPEG_QUALITY = 0.9;

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 3; at < data.length; at += 4) if (data[at]! < 200) return false;
  return true;
}

/** The aerial pictures and maps of the view as one embedded image, with `magnified` pixels to a CSS pixel. */
export function backgroundOf({ width, height, pixelM }: Plan, stage: Stage, magnified: number): string {
  const [[x, y], widthM, heightM] = [stage.getView().target, width * pixelM, height * pixelM];
  const area = { left: x - widthM / 2, top: y + heightM / 2, widthM, heightM };
  const canvas = stage.background.plan(area, Math.round(width * magnified), Math.round(height * magnified));
  if (!canvas) return "";
  const data = isOpaque(canvas) ? canvas.toDataURL("image/jpeg", JPEG_QUALITY) : canvas.toDataURL();
  // Older drawing programs read only SVG 1.1's link.
  const link = { "xmlns:xlink": "http://www.w3.org/1999/xlink", "xlink:href": data };
  return element("image", { class: "background", width, height, preserveAspectRatio: "none", ...link });
}
