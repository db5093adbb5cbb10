import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Side, SignalHistory } from "../../../src/api/index.js";
import type { SignalLink, SignalPlan } from "../../../src/road/index.js";
import { MOVEMENT_COLORS } from "../../scene/index.js";
import { clockAt } from "../../session/clock.js";
import { useSession } from "../controls.js";
import { PlaceButton } from "./links.js";

type Span = { start: number; end: number };

/** The bands show so many seconds, and move on in steps. */
const WINDOW_S = 120;
const STEP_S = 20;
const ARROWS = { straight: "↑", left: "←", right: "→", "slight-left": "↖", "slight-right": "↗", "u-turn": "↶" };

const css = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;

/** A link's colour over time. A state of two colours, such as red and amber, has one in each half of the band. */
function Band({ history: { changes, to }, index, span }: { history: SignalHistory; index: number; span: Span }) {
  const runs = changes.filter(({ state }, at) => state[index] !== changes[at - 1]?.state[index]);
  return (
    <svg viewBox={`0 0 ${span.end - span.start} 2`} preserveAspectRatio="none" aria-hidden="true">
      {runs.flatMap(({ time, state }, at) =>
        [...new Set(MOVEMENT_COLORS[state[index] ?? ""])].map((color, half) => (
          <rect
            key={`${time} ${half}`}
            x={time - span.start}
            y={half}
            width={(runs[at + 1]?.time ?? to) - time}
            height={2}
            fill={css(color)}
          />
        )),
      )}
    </svg>
  );
}

function Cursor({ span: { start, end } }: { span: Span }) {
  const share = (useSession().playback.time.value - start) / (end - start);
  return <div class="cursor" style={{ "--share": Math.max(0, Math.min(1, share)) }} />;
}

/** The link's letter at the time on screen, for those who cannot tell the colours apart. */
function Letter({ signal, index, side }: { signal: string; index: number; side?: Side }) {
  const { toldScene, display } = useSession();
  const state: unknown = display.comparison.signalsFor(toldScene.value.scene, side?.controllers[0])[signal];
  return <span class="letter">{typeof state === "string" && state[index]}</span>;
}

/** Each link's states over time. A click goes to that time, and the link under the pointer is drawn on the road. */
export function SignalBands({ plan, history, side }: { plan: SignalPlan; history: SignalHistory; side?: Side }) {
  const { playback, stage, state } = useSession();
  const { range = { start: 0, end: 0 }, live, runs } = state.value ?? {};
  const middle = useComputed(() => Math.round(playback.time.value / STEP_S) * STEP_S).value;
  const last = live ? Math.ceil(range.end / STEP_S) * STEP_S : range.end;
  const start = Math.max(range.start, Math.min(middle - WINDOW_S / 2, last - WINDOW_S));
  const span = { start, end: live || last <= start ? start + WINDOW_S : Math.min(start + WINDOW_S, last) };
  const mark = (link?: SignalLink) =>
    stage.setMarks(
      "link",
      link?.paths.map((points) => ({ kind: "line", points, color: "#ffffff", width: 0.9, layer: 2 })),
    );
  useEffect(() => () => mark(), []);
  const seek = ({ currentTarget, clientX }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    playback.seek(Math.min(range.end, Math.round(10 * (start + ((span.end - start) * (clientX - left)) / width)) / 10));
  };
  // OpenDRIVE's pedestrian lights govern no link, and still have a state.
  const links = plan.links.length > 0 ? plan.links : [{ index: 0, turns: [], text: plan.id, paths: [] }];
  return (
    <figure
      class="bands"
      style={{ "--turns": Math.max(1, ...links.map(({ turns }) => turns.length)) }}
      aria-label="Each link's states over time"
      onPointerLeave={() => mark()}
    >
      {links.map((link: SignalLink, at) => (
        <div key={link.index}>
          {plan.links.length > 0 && (at === 0 || link.approach?.id !== plan.links[at - 1]!.approach?.id) && (
            <div class="approach">
              {link.approach ? <PlaceButton place={link.approach} /> : <span class="quiet">Crossings</span>}
            </div>
          )}
          <div class="band" title={`Link ${link.index}: ${link.text}`} onPointerEnter={() => mark(link)}>
            <span class="quiet">{link.index}</span>
            <span class="turns">{link.turns.map((turn) => ARROWS[turn]).join("")}</span>
            {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the keys for time do the same */}
            <div class="states" onClick={seek}>
              <Band history={history} index={link.index} span={span} />
              <Cursor span={span} />
            </div>
            <Letter signal={plan.id} index={link.index} side={side} />
          </div>
        </div>
      ))}
      <figcaption class="quiet">
        <span>{clockAt(span.start, runs).replace(".00", "")}</span>
        <span>{clockAt(span.end, runs).replace(".00", "")}</span>
      </figcaption>
    </figure>
  );
}
