import type { Placement, RoadObject } from "../network.js";
import { lifted, moved, offset, polylineOf, ringOf } from "../polyline.js";
import { drawBlock, drawBuilding, drawCanopy } from "./buildings.js";
import { drawFacility, drawPin } from "./facilities.js";
import { drawArrow, drawCrosswalk, drawMarking, drawPatch } from "./paint.js";
import { CONCRETE, coverStyle, STEEL, structure } from "./palette.js";
import { drawPole } from "./signals.js";
import { drawSign } from "./signs.js";
import { isCarriageway, type Site } from "./site.js";
import { drawTree } from "./trees.js";

const GUARD_RAIL = structure(0xb4b9be);
/** A barrier thicker than this, in metres, is a wall. */
const THICKEST_RAIL = 0.2;

/** Puts a pole under a sign or a signal head, unless it hangs over the carriageway. */
function support(site: Site, at: Placement, behind: number): void {
  const top = moved(at, -behind, 0, 0.2);
  const roadZ = site.surface.sample(top.x, top.y, top.z - 3)?.z ?? site.terrain.heightAt(top.x, top.y);
  if (!isCarriageway(site, { ...top, z: roadZ })) drawPole(site, top, roadZ, 0.045);
}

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
    case "barrier": {
      const { points, width, height } = object;
      const style = width > THICKEST_RAIL ? CONCRETE : GUARD_RAIL;
      builder.beam(style, offset(points, width / 2), offset(points, -width / 2), 0, height);
      break;
    }
    case "sign":
      drawSign(site, object.at, object.face, object.size, object.text);
      support(site, object.at, 0);
      break;
    case "signal-head":
      site.signalHeads.push(object.head);
      support(site, object.head, 0.2);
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
