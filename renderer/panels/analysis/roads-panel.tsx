import { ROAD_MEASURES } from "../../../src/api/index.js";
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

const signed = (value: number) => (value > 0 ? "+" : "") + formatValue(Number(value.toPrecision(3)));

function Ranking({ measure }: { measure: string }) {
  const session = useSession();
  const { roads, comparison } = session.display;
  const { sides = [], span } = roads.answer.value ?? {};
  const { title, factor } = describeMeasure(measure);
  const isDifference = comparison.mode.value === "difference";
  const text = (value: number) => (isDifference ? signed(value) : formatValue(Number(value.toPrecision(3))));
  if (span && sides.every(({ worst }) => worst.length === 0))
    return <p class="quiet">No vehicle was on an edge in this period.</p>;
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
                  <td>{text(factor * value)}</td>
                  {hasLoss && <td>{text(Math.round(timeLoss))}</td>}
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
  const [{ period, hide = [] }, measure, answer, scale] = [
    display.options.value,
    roads.measure.value,
    roads.answer.value,
    roads.scale.value,
  ];
  if (!roadRevision.value)
    return <p class="quiet">This run has no road. Add its net or OpenDRIVE file to measure it.</p>;
  const measures = [...new Set([...(runs.length > 0 ? ROAD_MEASURES : []), ...edgeData])];
  const isRead = measure !== undefined && edgeData.includes(measure);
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
              hide: others,
              compare: display.comparison.mode.value === "split" ? "split" : undefined,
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
              {answer?.isRead ? "From the edgeData file." : "Worked out from the run."} A grey road had no vehicle.
            </p>
          )}
          <Ranking measure={measure} />
        </>
      )}
    </>
  );
}
