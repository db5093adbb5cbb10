import { element } from "../../../../src/analysis/index.js";
import type { CaptureJob } from "../../../../src/api/index.js";
import type { Scene } from "../../../../src/frame/index.js";
import { mapOf } from "../../../scene/index.js";
import { FONT_FAMILY, penOn } from "../../display/pen.js";
import type { Session } from "../../session.js";
import { plotStripOf } from "../plot-strip.js";
import { stagedScenes } from "../staging.js";
import { backgroundOf } from "./background.js";
import { Plan } from "./plan.js";
import { sceneryOf } from "./scenery.js";
import { svgContext } from "./svg-pen.js";
import { ribbonsOf, shapesOf, signalsOf, trailsOf, vehiclesOf } from "./traffic.js";

/** One view's groups, from the bottom up. */
function layersOf({ stage, display }: Session, job: CaptureJob, scene: Scene, side: number | undefined): string[] {
  stage.setPart(scene);
  const { rgb, trails } = display.show(scene, side);
  stage.aim();
  const [plan, mesh] = [new Plan(stage), stage.shownMesh];
  const [theme, hidden, painted] = [display.theme.value, display.hidden.value, display.roads.painted.value];
  const [map, roadColors] = [mapOf(theme, Boolean(painted), stage.background.isShown), painted?.colors[side ?? 0]];
  const ground = mesh?.isUrban === false ? map.ruralGround : map.urbanGround;
  const shapes = hidden.includes("shapes") ? [] : [...(mesh?.shapes ?? []), ...(scene.shapes?.values() ?? [])];
  const background = backgroundOf(plan, stage, job.height / plan.height);
  return [
    job.transparent ? "" : element("rect", { width: plan.width, height: plan.height, fill: ground }),
    ...(mesh ? sceneryOf(plan, mesh, map, hidden, background) : [background]),
    painted && roadColors ? ribbonsOf(plan, painted.ribbons, roadColors) : "",
    shapesOf(plan, shapes, scene),
    trails ? trailsOf(plan, trails) : "",
    mesh && !hidden.includes("signals") ? signalsOf(plan, mesh, scene.signals) : "",
    vehiclesOf(plan, scene, { rgb, theme, scale: job.vehicleScale ?? 1, hides: (slot) => stage.hides(slot) }),
  ].filter(Boolean);
}

/** The job's top views as SVG files, in the flat colours of the theme's map. Their text is text. */
export async function* figuresOf(session: Session, job: CaptureJob): AsyncGenerator<Blob> {
  const { stage, display } = session;
  for await (const { layout, parts } of stagedScenes(session, job)) {
    const views = parts.map(({ scene, side, left }) => {
      const [layers, overlays] = [layersOf(session, job, scene, side), [] as string[]];
      const pen = penOn(svgContext(overlays, `ramp${side ?? 0}`), 1, display.theme.value);
      display.drawOnPicture(scene, pen, layout.cardScale, side);
      const box = {
        x: left,
        width: layout.viewWidth,
        height: layout.viewHeight,
        viewBox: `0 0 ${stage.size.width} ${stage.size.height}`,
      };
      return element("svg", box, [...layers, element("g", { class: "overlays" }, overlays.join(""))].join(""));
    });
    const { width, height } = job;
    const strip = await plotStripOf(job, layout, session.state.peek()?.runs ?? []);
    if (strip) {
      const content = [strip.svg];
      strip.drawCursor(penOn(svgContext(content, "cursor"), 1, display.theme.value), parts[0]!.scene.time);
      views.push(
        element(
          "g",
          { transform: `translate(0 ${layout.viewHeight}) scale(${width / strip.size.width})` },
          content.join(""),
        ),
      );
    }
    const root = {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": FONT_FAMILY,
    };
    yield new Blob([`<?xml version="1.0" encoding="UTF-8"?>\n${element("svg", root, views.join(""))}\n`], {
      type: "image/svg+xml",
    });
  }
}
