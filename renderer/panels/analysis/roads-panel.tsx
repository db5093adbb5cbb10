import { ROAD_MEASURES, type RoadMeasures } from "../../../src/api/index.js";
import { formatValue } from "../../session/display/attribute-text.js";
import { describeMeasure } from "../../session/display/road-colors.js";
import { Button, useSession } from "../controls.js";
import { Check, Choice, RangeFields } from "../fields.js";
import "./analysis.css";

const PERIODS = [
  [60, "1 min"],
  [300, "5 min"],
  [900, "15 min"],
  [3600, "1 h"],
  [0, "The whole run"],
] as const;

/** To three figures, and no finer than the scale can show. */
function figure(value: number, reach: number, isSigned: boolean): string {
  const decimals = Math.min(20, Math.max(0, 2 - Math.floor(Math.log10(reach || 1))));
  const rounded = Number(Number(value.toFixed(decimals)).toPrecision(3)) || 0;
  return (isSigned && rounded > 0 ? "+" : "") + formatValue(rounded);
}

/** Which kind of source the roads' values are from. */
export function sourceText({ isRead, isOneSided }: RoadMeasures, measure: string, isPair: boolean): string {
  if (isRead) return isPair ? "Both are from their edgeData files." : "From the edgeData file.";
  if (!isOneSided) return isPair ? "Both are worked out from the runs." : "Worked out from the run.";
  return ROAD_MEASURES.some((one) => one === measure)
    ? "Only one run has an edgeData file, so both are worked out from the runs."
    : "Only one run has an edgeData file with this measure, so it cannot be compared.";
}

function Ranking({ measure }: { measure: string }) {
  const session = useSession();
  const { roads, comparison } = session.display;
  const { sides = [], span, isOneSided } = roads.answer.value ?? {};
  const { title, factor } = describeMeasure(measure);
  const isDifference = comparison.mode.value === "difference";
  const { from = 0, to = 0 } = roads.scale.value ?? {};
  const reach = Math.max(Math.abs(from), Math.abs(to));
  if (span && sides.every(({ worst }) => worst.length === 0))
    return isOneSided ? null : <p class="quiet">No vehicle was on an edge in this period.</p>;
  return (
    <>
      {sides.map(({ worst }, side) => {
        const hasLoss = worst[0]?.timeLoss !== undefined;
        const of = comparison.mode.value && !isDifference ? ` in ${comparison.pair.value[side]?.label}` : "";
        return (
          <table key={side} class="ranking" aria-label={`Worst edges${of}`}>
            <caption>{isDifference ? "Most worsened" : `Worst${of}`}</caption>
            <thead>
              <tr>
                <th>Edge</th>
                <th title={title}>{title.split(", ")[1] ?? "Value"}</th>
                {hasLoss && <th title="Seconds lost by all its vehicles together">Lost, s</th>}
              </tr>
            </thead>
            <tbody>
              {worst.slice(0, sides.length > 1 ? 8 : undefined).map(({ id, place, street, value, timeLoss = 0 }) => (
                <tr key={id}>
                  <td>
                    <Button title={`Go to ${id}`} onClick={() => session.selectPlace(place, { fly: true })}>
                      {street ?? id}
                      {street && <small class="quiet">{id}</small>}
                    </Button>
                  </td>
                  <td>{figure(factor * value, reach, isDifference)}</td>
                  {hasLoss && <td>{figure(timeLoss, 100, isDifference)}</td>}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
    </>
  );
}

/** Where it jams: the roads' colours, and the worst edges. */
export function RoadsPanel() {
  const { display, state, roadRevision } = useSession();
  const { roads } = display;
  const { edgeData = [], runs = [] } = state.value ?? {};
  const [{ period }, measure, answer, scale] = [
    display.options.value,
    roads.measure.value,
    roads.answer.value,
    roads.scale.value,
  ];
  const [hide, mode] = [display.hidden.value, display.comparison.mode.value];
  if (!roadRevision.value)
    return <p class="quiet">This run has no road. Add its net or OpenDRIVE file to measure it.</p>;
  const measures = [...new Set([...(runs.length > 0 ? ROAD_MEASURES : []), ...edgeData])];
  const isRead = measure !== undefined && edgeData.includes(measure) && !answer?.isOneSided;
  const hidden = ["vehicles", "people", "signals"] as const;
  const isMapAlone = hidden.every((layer) => hide.includes(layer));
  const others = hide.filter((layer) => !hidden.some((one) => one === layer));
  return (
    <>
      <Choice
        label="Colour by"
        value={measure}
        choices={[[undefined, "Nothing"], ...measures.map((one) => [one, describeMeasure(one).title] as const)]}
        onChoose={(colorRoads) =>
          display.change({
            colorRoads,
            roadRange: undefined,
            ...(!colorRoads && {
              hide: others.length > 0 ? others : undefined,
              compare: mode === "split" ? "split" : undefined,
            }),
          })
        }
      />
      {measure && (
        <>
          <Choice<number | undefined>
            label="Period"
            value={period ?? (isRead ? undefined : 0)}
            choices={[...(isRead ? [[undefined, "As in the file"] as const] : []), ...PERIODS]}
            onChoose={(chosen) => display.change({ period: chosen })}
          />
          {scale && (
            <RangeFields
              key={measure}
              unit={describeMeasure(measure).title.split(", ")[1]}
              range={[scale.from, scale.to]}
              onRange={(roadRange) => display.change({ roadRange })}
            />
          )}
          <Check
            label="Hide vehicles and signals"
            checked={isMapAlone}
            onToggle={() => display.change({ hide: isMapAlone ? others : [...others, ...hidden] })}
          />
          {(answer?.progress ?? 0) < 1 ? (
            <div class="row">
              <progress aria-label="Measuring" max={1} value={answer?.progress ?? 0} />
              <Button onClick={() => display.change({ colorRoads: undefined, compare: undefined })}>Cancel</Button>
            </div>
          ) : (
            <p class="quiet">
              {answer && sourceText(answer, measure, mode === "split" || mode === "difference")} A grey road had no
              vehicle.
            </p>
          )}
          <Ranking measure={measure} />
        </>
      )}
    </>
  );
}
