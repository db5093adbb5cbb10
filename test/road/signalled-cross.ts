import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { convert } from "./support.js";

const ARMS = { N: [0, 100], E: [100, 0], S: [0, -100], W: [-100, 0] };
/** SUMO's directions from the driver's left to the right. In a left-hand net a U-turn is `T`. */
const DIRECTIONS = "tlLsRrT";

/**
 * Has netconvert make `net.xml`: a signalled cross "C" at the origin, with two lanes each way. `links` are its
 * signalled connections, and `approaches` their lanes, as a general XML library reads them.
 */
export function signalledCross(folder, { leftHand = false, edge = "", connections = "", options = [] } = {}) {
  const nodes = Object.entries(ARMS).map(([id, [x, y]]) => `<node id="${id}" x="${x}" y="${y}"/>`);
  const edges = Object.keys(ARMS).flatMap((id) => [
    `<edge id="${id}C" from="${id}" to="C" numLanes="2" ${edge}/>`,
    `<edge id="C${id}" from="C" to="${id}" numLanes="2" ${edge}/>`,
  ]);
  writeFileSync(join(folder, "c.xml"), `<connections>${connections}</connections>`);
  const network = convert(
    folder,
    `<node id="C" x="0" y="0" type="traffic_light"/>${nodes.join("")}`,
    edges.join(""),
    ...["-x", "c.xml", "--lefthand", String(leftHand), "--offset.disable-normalization", ...options],
  );
  const [shapes, links] = [new Map(), []];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes: { id, shape, tl, from, fromLane, to, dir, linkIndex } }) => {
    if (name === "lane")
      shapes.set(
        id,
        shape.split(" ").map((point) => point.split(",").map(Number)),
      );
    if (name === "connection" && tl) links.push({ lane: `${from}_${fromLane}`, to, dir, linkIndex: Number(linkIndex) });
  });
  parser.write(readFileSync(join(folder, "net.xml"), "utf8")).close();
  const approaches = [...new Set(links.map(({ lane }) => lane))].map((id) => {
    const [[x0, y0], [x, y]] = shapes.get(id).slice(-2);
    const heading = Math.atan2(y - y0, x - x0);
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    return {
      id,
      links: links
        .filter(({ lane }) => lane === id)
        .sort((a, b) => DIRECTIONS.indexOf(a.dir) - DIRECTIONS.indexOf(b.dir)),
      /** The point so many metres ahead of the lane's end and to its left. */
      place: (ahead, left) => [x + ahead * cos - left * sin, y + ahead * sin + left * cos],
      /** The inverse. */
      offsetOf: (at) => ({ ahead: (at.x - x) * cos + (at.y - y) * sin, left: (at.y - y) * cos - (at.x - x) * sin }),
    };
  });
  return { network, shapes, links, approaches };
}
