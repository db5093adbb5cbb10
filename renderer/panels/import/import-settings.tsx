import "./import.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableAnswers, TablePreview } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { chooseFiles } from "../../session/files.js";
import { hostControl } from "../../session/host-link.js";
import { inPageWords } from "../../session/page-words.js";
import { Button, useSession } from "../controls.js";
import { Check, Choice } from "../fields.js";
import { asSentence, formatCount } from "../format.js";
import { ColumnChoices } from "./column-choices.js";
import { TrackMap } from "./track-map.js";

const ANCHORS = { center: "The centre", front: "The front's middle", "rear-axle": "The rear axle" };
const ANGLES = { radians: "Radians from east", degrees: "Degrees from east", sumo: "Degrees clockwise from north" };
const COORDINATES = { net: "Metres", lonlat: "Longitude and latitude", utm: "UTM metres" };

/** The first choice leaves it to the guess, which is named. */
function choicesOf<Key extends string>(names: Record<Key, string>, guess?: Key) {
  const all = Object.entries(names) as [Key, string][];
  return [
    [
      undefined,
      guess ? `Guessed: ${names[guess].replace(/^.(?![A-Z])/, (letter) => letter.toLowerCase())}` : "Guessed",
    ] as const,
    ...all,
  ];
}

function TextAnswer({
  label,
  value,
  hint,
  onAnswer,
}: {
  label: string;
  value: string;
  hint: string;
  onAnswer(numbers: number[]): boolean;
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        defaultValue={value}
        placeholder={hint}
        onInput={({ currentTarget: input }) => {
          const numbers = input.value
            .split(/[,;\s]+/)
            .filter(Boolean)
            .map(Number);
          input.ariaInvalid = String(!onAnswer(numbers));
        }}
      />
    </label>
  );
}

function Questions({
  preview: { taken },
  answers,
  onChange,
}: {
  preview: TablePreview;
  answers: TableAnswers;
  onChange(some: TableAnswers): void;
}) {
  const set = (some: TableAnswers, isValid: boolean) => {
    if (isValid) onChange(some);
    return isValid;
  };
  return (
    <>
      <TextAnswer
        label="Frames a second"
        value={String(answers.rate ?? "")}
        hint={taken.rate ? `Guessed: ${taken.rate}` : "If the time counts frames"}
        onAnswer={([rate, stray]) => set({ rate }, rate === undefined || (rate > 0 && stray === undefined))}
      />
      <Choice
        label="Position is of"
        value={answers.anchor}
        choices={choicesOf(ANCHORS, taken.anchor ?? "center")}
        onChoose={(anchor) => onChange({ anchor })}
      />
      <Choice
        label="Direction is in"
        value={answers.angles}
        choices={choicesOf(ANGLES, answers.angles ? undefined : taken.angles)}
        onChoose={(angles) => onChange({ angles })}
      />
      <Choice
        label="Positions are in"
        value={answers.coordinates}
        choices={choicesOf(COORDINATES, answers.coordinates ? undefined : taken.coordinates)}
        onChoose={(coordinates) => onChange({ coordinates })}
      />
      <TextAnswer
        label="Origin"
        value={answers.origin?.join(", ") ?? ""}
        hint="Latitude, longitude"
        onAnswer={([lat, lon = Number.NaN]) =>
          set(
            { origin: lat === undefined ? undefined : [lat, lon] },
            lat === undefined || (Math.abs(lat) <= 90 && Math.abs(lon) <= 180),
          )
        }
      />
    </>
  );
}

function summaryOf({ vehicles, seconds, usualSpeed, isWhole }: NonNullable<TablePreview["summary"]>): string {
  const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en");
  return `${isWhole ? "" : "Its first rows: "}${formatCount(vehicles, "vehicle")} over ${figure(seconds)} s, usually at ${figure(3.6 * usualSpeed)} km/h`;
}

/** Shows a table's first rows, what we take them for, and the tracks that this gives. */
export function ImportSettings() {
  const session = useSession();
  const { opening, opened } = session.state.value ?? {};
  const [asked, setAsked] = useState<{ index?: number; answers?: TableAnswers }>({});
  const [shown, setShown] = useState<{ preview: TablePreview; asked: object }>();
  const [drape, setDrape] = useState<boolean>();
  const tell = (error: unknown) => session.notify("error", messageOf(error));
  useEffect(() => {
    let isWanted = true;
    if (opened?.hasTable)
      hostControl("POST import/preview", { body: asked }).then(
        (preview) => isWanted && setShown({ preview, asked }),
        tell,
      );
    return () => {
      isWanted = false;
    };
  }, [asked, opening]);
  if (!opened?.hasTable)
    return <p class="quiet">These are for tables of trajectories, such as a CSV file. This run has none.</p>;
  if (!shown) return <progress aria-label="Reading" />;
  const { preview } = shown;
  const { files, index, layout, problem, warnings, summary, header } = preview;
  const [answers, drapes] = [asked.answers ?? preview.answers, drape ?? preview.drape];
  const change = (some: TableAnswers) => setAsked({ index, answers: { ...answers, ...some } });
  const apply = () => {
    session.notices.dismiss();
    hostControl("POST import", { body: { answers, header, drape: drapes } }).catch(tell);
  };
  const open = () => {
    session.dialog.value = undefined;
    apply();
  };
  /** The run is read again with what is added, so it must have the answers by then. */
  const addFiles = () => {
    if (!problem) apply();
    void chooseFiles(session, true);
  };
  return (
    <div class="import" aria-busy={shown.asked !== asked}>
      {files.length > 1 ? (
        <Choice
          label="Showing"
          value={index}
          choices={[...files.entries()]}
          onChoose={(other) => setAsked({ index: other, answers })}
        />
      ) : (
        <p>
          <b>{files[0]}</b> {layout && <span class="quiet">is read as {layout}</span>}
        </p>
      )}
      <ColumnChoices preview={preview} columns={answers.columns} onChange={(columns) => change({ columns })} />
      <div class="below">
        <div>
          <Questions preview={preview} answers={answers} onChange={change} />
          <Check label="Set the vehicles on the road's surface" checked={drapes} onToggle={() => setDrape(!drapes)} />
          {[...(problem ? [problem] : warnings)].slice(0, 3).map((text) => (
            <p key={text} class={problem ? "problem" : "doubt"} role={problem ? "alert" : "status"}>
              {asSentence(inPageWords(text, "import"))}
            </p>
          ))}
        </div>
        <figure>
          <TrackMap tracks={preview.tracks} lanes={preview.lanes} />
          <figcaption class="quiet">{summary && summaryOf(summary)}</figcaption>
        </figure>
      </div>
      <div class="row">
        <Button class="primary" disabled={Boolean(problem) || shown.asked !== asked} onClick={open}>
          Open
        </Button>
        <Button onClick={addFiles}>Add a road or types</Button>
        {files.length > 1 && <span class="quiet">The answers hold for all {files.length} tables.</span>}
      </div>
    </div>
  );
}

/** A table that could not be read brings up the dialog, once. */
export function ImportOnFailure() {
  const { state, dialog } = useSession();
  const { opening, opened } = state.value ?? {};
  const handled = useRef<number>(undefined);
  useEffect(() => {
    if (!opened?.hasFailed || !opened.hasTable || handled.current === opening) return;
    handled.current = opening;
    dialog.value = "import";
  });
  return null;
}
