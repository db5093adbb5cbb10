import type { TablePreview } from "../../../src/api/index.js";
import { roundLength } from "../../session/display/overlays.js";

const [WIDTH, HEIGHT, MARGIN] = [440, 280, 22];
const COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9"];
/** The map shows at least so many metres. */
const LEAST_M = 20;

/** The tracks from above, north up. An arrow on each shows which way its vehicle faces. */
export function TrackMap({ tracks, lanes }: Pick<TablePreview, "tracks" | "lanes">) {
  const [[minX, maxX], [minY, maxY]] = [0, 1].map((axis) => {
    const values = Float64Array.from(tracks.flatMap((track) => track.filter((_, at) => at % 3 === axis))).sort();
    // One stray point must not shrink all others.
    const skip = Math.floor(values.length / 500);
    return [values[skip] ?? 0, values.at(-1 - skip) ?? 0];
  }) as [[number, number], [number, number]];
  const pixelM = Math.max((maxX - minX) / (WIDTH - 2 * MARGIN), Math.max(maxY - minY, LEAST_M) / (HEIGHT - 2 * MARGIN));
  const place = (x = 0, y = 0) =>
    `${(WIDTH / 2 + (x - (minX + maxX) / 2) / pixelM).toFixed(1)},${(HEIGHT / 2 - (y - (minY + maxY) / 2) / pixelM).toFixed(1)}`;
  const lineOf = (values: readonly number[], stride: number) =>
    `M${Array.from({ length: values.length / stride }, (_, at) => place(values[at * stride], values[at * stride + 1])).join(" ")}`;
  const barM = roundLength(110 * pixelM);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="The tracks from above">
      {tracks.length > 0 && (
        <>
          <path
            d={lanes.map((lane) => lineOf(lane, 2)).join("")}
            fill="none"
            stroke="#d5d8dc"
            stroke-width={Math.max(1.5, 3.2 / pixelM)}
          />
          {tracks.map((track, index) => {
            const [x, y, heading = 0] = track.slice(3 * Math.floor((track.length / 3) * ((0.3 + 0.618 * index) % 1)));
            return (
              <g key={index} style={{ color: COLORS[index % COLORS.length] }}>
                <path d={lineOf(track, 3)} fill="none" stroke="currentColor" stroke-opacity={0.7} />
                <path
                  d="M6 0L-4 3.5V-3.5z"
                  fill="currentColor"
                  transform={`translate(${place(x, y)}) rotate(${(-heading * 180) / Math.PI})`}
                />
              </g>
            );
          })}
          <path d={`M10 ${HEIGHT - 14}v5h${barM / pixelM}v-5`} fill="none" stroke="currentColor" />
          <text x={16 + barM / pixelM} y={HEIGHT - 8} font-size={11} fill="currentColor">
            {barM >= 1000 ? `${barM / 1000} km` : `${barM} m`}
          </text>
        </>
      )}
    </svg>
  );
}
