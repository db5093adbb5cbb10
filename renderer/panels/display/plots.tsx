import { wholeKey } from "../../../src/frame/index.js";
import { useSession } from "../controls.js";
import { highest, pathOf, type Span, useSeries } from "../series.js";

/** Of the scene on screen. People, ghosts, and the trailers of a vehicle in parts do not count. */
function FleetNow() {
  const { scene } = useSession().toldScene.value;
  let [count, withSpeed, sum] = [0, 0, 0];
  for (let slot = 0; slot < scene.count; slot++) {
    const [key, appearance, own] = [scene.names[slot]!, scene.descriptions[slot]!, Math.abs(scene.speed[slot]!)];
    if (appearance.ghost || appearance.class === "pedestrian" || wholeKey(key) !== key) continue;
    count++;
    if (!Number.isFinite(own)) continue;
    withSpeed++;
    sum += own;
  }
  const speed = withSpeed > 0 ? sum / withSpeed : null;
  return (
    <span class="fleet-now" title="The vehicles in the scene now, without people, and their mean speed">
      <span>{count.toLocaleString("en")} veh</span>
      <span>{speed === null ? "–" : Math.round(speed * 3.6)} km/h</span>
    </span>
  );
}

/** The fleet's count and mean speed, along the scrub bar. */
export function FleetPlot({ range }: { range: Span }) {
  const series = useSeries(range);
  if (!series || series.times.length < 2) return <FleetNow />;
  const { times, counts, speeds } = series;
  const area = pathOf([times[0]!, ...times, times.at(-1)!], [0, ...counts, 0], range, highest(counts) || 1);
  return (
    <>
      <svg
        class="plot fleet"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Fleet count and mean speed"
      >
        <path class="count" d={area} />
        <path class="speed" d={pathOf(times, speeds, range, highest(speeds) || 1)} />
      </svg>
      <FleetNow />
    </>
  );
}
