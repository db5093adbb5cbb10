import { Choice } from "../fields.js";
import "./place.css";
import { useState } from "preact/hooks";
import type { PlaceDetails } from "../../../src/road/index.js";
import { ACTIONS } from "../actions.js";
import { ActionButton, Button, useSession } from "../controls.js";
import { Icon } from "../icon.js";
import { FactList } from "./fact-list.js";
import { Occupants } from "./occupants.js";
import { SignalSection } from "./signal-section.js";

const COPIED_MS = 1500;

function CopyButton({ text }: { text: string }) {
  const session = useSession();
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), COPIED_MS);
    } catch {
      session.notify("info", "The browser keeps the clipboard shut: select the id, and copy it from there.");
    }
  };
  const label = isCopied ? "Copied" : "Copy the id";
  return (
    <Button title={label} aria-label={label} onClick={copy}>
      <Icon name={isCopied ? "done" : "copy"} />
    </Button>
  );
}

function Details({ place }: { place: PlaceDetails }) {
  const { pair, mode } = useSession().display.comparison;
  const [chosen, setChosen] = useState(0);
  const side = mode.value && pair.value[chosen];
  return (
    <>
      {side && (place.signal || place.areas) && (
        <Choice
          label="In the run"
          value={chosen}
          choices={pair.value.map(({ label }, at) => [at, label] as const)}
          onChoose={setChosen}
        />
      )}
      {place.signal && <SignalSection plan={place.signal} side={side} />}
      <FactList facts={place.facts} />
      {place.areas && <Occupants place={place} side={side} />}
    </>
  );
}

/** The selected lane, edge, street, junction, signal, stop or detector. */
export function PlacePanel() {
  const { place } = useSession();
  const [selected, details] = [place.selected.value, place.details.value];
  if (!selected) return null;
  const id = details?.ownId ?? selected.id;
  return (
    <section class="panel place" aria-label="Selected place" key={`${selected.kind} ${selected.id}`}>
      <header>
        <div>
          <span class="quiet noun">{details?.noun ?? selected.kind}</span>
          <h2 title={id}>{id}</h2>
        </div>
        <CopyButton text={id} />
        <ActionButton action={ACTIONS.goToPlace} icon="frame" disabled={!details} />
        <ActionButton action={ACTIONS.deselect} icon="close" />
      </header>
      {details && <Details place={details} />}
      {details === null && <p class="quiet">The road at this time has no such {selected.kind}.</p>}
    </section>
  );
}
