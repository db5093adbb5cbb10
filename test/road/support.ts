import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRoad } from "../../src/road/index.js";
import { ROOT } from "../support/programs.js";
import { SYSTEM_SUMO } from "../support/sumo.js";

export const TOWN = join(ROOT, "scenarios", "sumo-town");
export const bytes = (text) => new TextEncoder().encode(text);
export const read = (text) => readRoad(bytes(text));
export const readFile = (...path) => readRoad(readFileSync(join(...path)));
export const triples = (values) =>
  Array.from({ length: values.length / 3 }, (_, i) => [values[3 * i], values[3 * i + 1], values[3 * i + 2]]);

/** In three dimensions. */
export function distanceToLine(point, line) {
  const gaps = line.slice(1).map((to, i) => {
    const from = line[i];
    const along = to.map((value, k) => value - from[k]);
    const dot = (vector) => vector.reduce((sum, value, k) => sum + value * along[k], 0);
    const share = Math.max(0, Math.min(1, dot(point.map((value, k) => value - from[k])) / (dot(along) || 1)));
    return Math.hypot(...point.map((value, k) => from[k] + share * along[k] - value));
  });
  return Math.min(...gaps);
}

/** The corners of each triangle in a mesh's tiles of some kinds, in road coordinates. */
export function trianglesOf(mesh, ...kinds) {
  return mesh.tiles
    .filter((tile) => kinds.includes(tile.kind))
    .flatMap(({ origin, positions, indices }) => {
      const corners = triples(positions).map(([x, y, z]) => [x + origin.x, y + origin.y, z + origin.z]);
      return triples(indices).map((triangle) => triangle.map((index) => corners[index]));
    });
}

/** The height of each triangle over a point. */
export function heightsOver(triangles, x, y) {
  const side = (a, b) => (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
  const heights = [];
  for (const [a, b, c] of triangles) {
    const [u, v, w] = [side(b, c), side(c, a), side(a, b)];
    const sum = u + v + w;
    if (Math.abs(sum) > 1e-6 && Math.min(u / sum, v / sum, w / sum) > -1e-4)
      heights.push((u * a[2] + v * b[2] + w * c[2]) / sum);
  }
  return heights;
}

/** Runs SUMO's netconvert on plain nodes and edges. */
export const convert = (...parameters) => convertWith(SYSTEM_SUMO, ...parameters);

/** The same with one of `SUMOS`. */
export function convertWith(sumo, folder, nodes, edges, ...options) {
  writeFileSync(join(folder, "n.xml"), `<nodes>${nodes}</nodes>`);
  writeFileSync(join(folder, "e.xml"), `<edges>${edges}</edges>`);
  const args = ["-n", "n.xml", "-e", "e.xml", "-o", "net.xml", "--xml-validation", "never", ...options];
  execFileSync("netconvert", args, { cwd: folder, stdio: "pipe", env: { ...process.env, ...sumo.env } });
  return readFile(folder, "net.xml");
}

export const lane = (id, width = 4, more = "", type = "driving") =>
  `<lane id="${id}" type="${type}"><width sOffset="0" a="${width}" b="0" c="0" d="0"/>${more}</lane>`;

/** An OpenDRIVE road of one geometry, which by default has a lane to each side. */
export function road({
  id = 1,
  length = 100,
  start = 'x="0" y="0" hdg="0"',
  curve = "<line/>",
  lanes = `<left>${lane(1)}</left><right>${lane(-1)}</right>`,
  attributes = 'junction="-1"',
  more = "",
} = {}) {
  return `<road id="${id}" length="${length}" ${attributes}>
<planView><geometry s="0" ${start} length="${length}">${curve}</geometry></planView>
<lanes><laneSection s="0">${lanes}</laneSection></lanes>${more}</road>`;
}

export const openDrive = (...parts) => `<OpenDRIVE>\n${parts.join("\n")}\n</OpenDRIVE>`;
