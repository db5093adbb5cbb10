import type { RoadObject } from "../network.js";
import { lifted, offset, polylineOf, ringOf } from "../polyline.js";
import { drawBlock, drawBuilding, drawCanopy } from "./buildings.js";
import { drawFacility, drawPin } from "./facilities.js";
import { drawArrow, drawCrosswalk, drawMarking, drawPatch } from "./paint.js";
import { CONCRETE, coverStyle, KERB, KERB_WIDTH, STEEL, structure } from "./palette.js";
import { drawSign } from "./signs.js";
import type { Site } from "./site.js";
import { drawTree } from "./trees.js";
import { drawTunnel } from "./tunnels.js";

const GUARD_RAIL = structure(0xb4b9be);
/** A barrier thicker than this, in metres, is a wall. */
const THICKEST_RAIL = 0.2;

export function drawObject(site: Site, object: RoadObject): void {
  const { builder, terrain } = site;
  switch (object.kind) {
    case "building":
      drawBuilding(site, object.outline, object.height, object.color);
      break;
    case "canopy":
      drawCanopy(site, object.outline, object.height, object.color);
      break;
    case "block":
      drawBlock(site, object.outline, object.height);
      break;
    case "area":
      terrain.drape(builder, coverStyle(object), ringOf(object.outline), object.cover === "water");
      break;
    case "tree":
      drawTree(site, object.at, object.height, object.radius);
      break;
    case "pole": {
      const gap = object.at.z - terrain.heightAt(object.at.x, object.at.y);
      const root = gap > 0 && gap < 1.5 ? gap : 0;
      builder.column(STEEL, lifted(object.at, -root), object.radius, object.height + root);
      break;
    }
    case "kerb":
      builder.beam(
        KERB,
        offset(object.points, KERB_WIDTH / 2),
        offset(object.points, -KERB_WIDTH / 2),
        -0.2,
        object.height,
      );
      break;
    case "tunnel":
      drawTunnel(site, object.borders);
      break;
    case "barrier": {
      const { points, width, height } = object;
      const style = width > THICKEST_RAIL ? CONCRETE : GUARD_RAIL;
      builder.beam(style, offset(points, width / 2), offset(points, -width / 2), 0, height);
      break;
    }
    case "sign":
      drawSign(site, object.at, object.face, object.size, object.text);
      break;
    case "signal-head":
      site.signalHeads.push(object.head);
      break;
    case "arrow":
      drawArrow(site, object.at, object.turns);
      break;
    case "patch":
      drawPatch(site, ringOf(object.outline));
      break;
    case "bay": {
      const ring = ringOf(object.outline);
      drawMarking(site, { points: polylineOf([...ring, ring[0]!]), width: 0.12 });
      break;
    }
    case "crosswalk":
      drawCrosswalk(site, object.points, object.width);
      break;
    case "pin":
      drawPin(site, object.at, object.color);
      break;
    case "facility":
      drawFacility(site, object.facility);
      break;
  }
}
