import type { Placement, Point, RoadObject } from "../network.js";
import { distance, headingOf, lifted, moved, nearestBetween } from "../polyline.js";
import { BoxIndex } from "../triangles.js";
import { drawArm, drawPole } from "./signals.js";
import { isCarriageway, type Site } from "./site.js";

// All in metres.
const LONGEST_ARM = 20;
/** What hangs lower is in the way of lorries, and can only be on a short bracket. */
const LOWEST_ARM = 3.5;
const LONGEST_BRACKET = 2;
const KERB_CLEARANCE = 0.5;
/** A pole this near carries a sign or a head with no arm. */
const AT_POLE = 0.7;
/** Things on one arm hang within this of its height. */
const SAME_ARM = 1.2;
/** The sine of 25°: an arm runs about square to the way that its heads face. */
const MOST_SKEW = 0.42;

/** Where each sign and signal head is held, from behind. */
function mountsOf(objects: readonly RoadObject[]): Placement[] {
  return objects.flatMap((object) => {
    if (object.kind === "sign") return [moved(object.at, 0, 0, 0.2)];
    return object.kind === "signal-head" ? [moved(object.head, -0.2, 0, 0.2)] : [];
  });
}

/** The nearest place off the carriageway, to either side. */
function besideRoad(site: Site, mount: Placement, roadZ: number, reach: number): Point | undefined {
  for (let out = KERB_CLEARANCE; out <= reach; out += KERB_CLEARANCE) {
    for (const side of [1, -1]) {
      const [near, place] = [out, out + KERB_CLEARANCE].map((metres) => ({
        ...moved(mount, 0, side * metres),
        z: roadZ,
      }));
      if (!isCarriageway(site, near!) && !isCarriageway(site, place!)) return place;
    }
  }
  return undefined;
}

/**
 * Files place signs and signal heads, and seldom what holds them. Beside the road each gets a pole. Over it, each gets
 * an arm: from the file's own pole where one stands in line, or else from a mast at the kerb.
 */
export function drawSupports(site: Site, objects: readonly RoadObject[]): void {
  const given = objects.flatMap((object) =>
    object.kind === "pole" ? [{ at: object.at, topZ: object.at.z + object.height }] : [],
  );
  const poles = new BoxIndex(given, ({ at: { x, y } }) => [x, y, x, y]);
  const masts: Point[] = [];
  const arms: { foot: Point; end: Point }[] = [];
  for (const mount of mountsOf(objects)) {
    const roadZ = site.surface.sample(mount.x, mount.y, mount.z - 3)?.z ?? site.terrain.heightAt(mount.x, mount.y);
    const reach = mount.z - roadZ > LOWEST_ARM ? LONGEST_ARM : LONGEST_BRACKET;
    const tall = poles
      .near(mount.x, mount.y, reach)
      .flatMap(({ at, topZ }) => (topZ > mount.z - AT_POLE && at.z < mount.z ? [at] : []));
    if (tall.some((at) => distance(at, mount) < AT_POLE)) continue;
    if (!isCarriageway(site, { ...mount, z: roadZ })) {
      drawPole(site, mount, roadZ, 0.045);
      continue;
    }
    const isInLine = (at: Point) =>
      distance(at, mount) <= reach && Math.abs(Math.cos(headingOf(mount, at) - mount.heading)) < MOST_SKEW;
    let [foot] = [...tall, ...masts.filter(({ z }) => Math.abs(z - mount.z) < SAME_ARM)]
      .filter(isInLine)
      .sort((a, b) => distance(a, mount) - distance(b, mount));
    if (!foot) {
      const place = besideRoad(site, mount, roadZ, reach);
      if (!place) continue;
      foot = { ...place, z: mount.z };
      masts.push(foot);
      drawPole(site, lifted(foot, SAME_ARM / 2), roadZ, reach === LONGEST_ARM ? 0.09 : 0.045);
    }
    arms.push({ foot, end: mount });
  }
  // The arm of the furthest carries those on its way.
  const drawn: typeof arms = [];
  for (const arm of arms.sort((a, b) => distance(b.foot, b.end) - distance(a.foot, a.end))) {
    const { foot, end } = arm;
    const carries = (other: typeof arm) =>
      other.foot === foot &&
      Math.abs(other.end.z - end.z) < SAME_ARM &&
      distance(nearestBetween(foot, other.end, end), end) < AT_POLE;
    if (drawn.some(carries)) continue;
    drawn.push(arm);
    drawArm(site, foot, end, end.z);
  }
}
