import FlatQueue from "flatqueue";

const SOLID = 254;

/**
 * The plain way: a binary heap over every cell and its 26 neighbours, cutting no solid corner. A step costs its length
 * times the mean cost of its two cells. Gives each cell's cost to the nearest target, in cells.
 */
export function dijkstra({ nx, ny, nz, cells }, targets) {
  const best = new Float64Array(cells.length).fill(Number.POSITIVE_INFINITY);
  const heap = new FlatQueue();
  for (const [x, y, z] of targets) {
    const cell = (Math.floor(z) * ny + Math.floor(y)) * nx + Math.floor(x);
    best[cell] = 0;
    heap.push(cell, 0);
  }
  while (heap.length > 0) {
    const cost = heap.peekValue();
    const cell = heap.pop();
    if (cost > best[cell]) continue;
    const x = cell % nx;
    const y = ((cell / nx) | 0) % ny;
    const z = (cell / (nx * ny)) | 0;
    for (let k = z > 0 ? -1 : 0; k <= 1 && z + k < nz; k++) {
      for (let j = y > 0 ? -1 : 0; j <= 1 && y + j < ny; j++) {
        for (let i = x > 0 ? -1 : 0; i <= 1 && x + i < nx; i++) {
          const north = j * nx;
          const up = k * nx * ny;
          const other = cell + i + north + up;
          if (cells[other] >= SOLID) continue;
          const total = cost + Math.sqrt(i * i + j * j + k * k) * (1 + (cells[cell] + cells[other]) / 2);
          if (total >= best[other]) continue;
          const sides = Math.max(cells[cell + i], cells[cell + north], cells[cell + up]);
          if (Math.max(sides, cells[other - i], cells[other - north], cells[other - up]) >= SOLID) continue;
          best[other] = total;
          heap.push(other, total);
        }
      }
    }
  }
  return best;
}
