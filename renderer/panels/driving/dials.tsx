import type { Dashboard } from "../../../src/api/index.js";

/** Degrees that a dial's scale covers. */
const SWEEP = 240;
const RADIUS = 44;

function pointAt(share: number, radius: number): [number, number] {
  const angle = ((share - 0.5) * SWEEP * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

const arc = (from: number, to: number) =>
  `M ${pointAt(from, RADIUS)} A ${RADIUS} ${RADIUS} 0 ${Number((to - from) * SWEEP > 180)} 1 ${pointAt(to, RADIUS)}`;

interface DialProps {
  label: string;
  unit: string;
  value: number;
  /** Between the numbers on its scale, which reaches at least to `end`. */
  every: number;
  end: number;
  redFrom?: number;
  text: string;
}

function Dial({ label, unit, value, every, end, redFrom, text }: DialProps) {
  const marks = Math.ceil(end / every);
  const share = (of: number) => Math.min(1, of / (marks * every));
  return (
    <svg class="dial" viewBox="-50 -50 100 86" role="img" aria-label={`${label}: ${text}`}>
      <path class="scale" d={arc(0, 1)} />
      {redFrom !== undefined && <path class="red" d={arc(share(redFrom), 1)} />}
      <path class="reading" d={arc(0, share(value))} />
      {Array.from({ length: marks + 1 }, (_, at) => {
        const [x, y] = pointAt(at / marks, RADIUS - 11);
        return (
          <text key={at} class="mark" x={x} y={y + 2.5}>
            {at * every}
          </text>
        );
      })}
      <text class="figure" y={8}>
        {text}
      </text>
      <text class="mark" y={33}>
        {unit}
      </text>
    </svg>
  );
}

export function Dials({ dashboard: { speed, rpm, redLineRpm, gear } }: { dashboard: Dashboard }) {
  const [kmh, redLine] = [3.6 * Math.abs(speed), redLineRpm / 1000];
  return (
    <>
      <Dial label="Speed" unit="km/h" value={kmh} every={40} end={240} text={kmh.toFixed(0)} />
      <Dial
        label="Gear"
        unit="1,000 rpm"
        value={rpm / 1000}
        every={redLine > 10 ? 2 : redLine > 3.5 ? 1 : 0.5}
        end={redLine}
        redFrom={0.95 * redLine}
        text={["R", "N"][gear + 1] ?? String(gear)}
      />
    </>
  );
}

export function WheelTable({ axles }: Pick<Dashboard, "axles">) {
  return (
    <table aria-label="Each wheel's load and slip">
      {axles.map((wheels, axle) => (
        <tr key={axle}>
          {wheels.map(({ load, slip }, side) => (
            <td key={side} colSpan={3 - wheels.length} class={slip > 0.15 ? "slides" : ""}>
              {(load / 1000).toFixed(1)} kN · {(100 * slip).toFixed(0)} %
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}
