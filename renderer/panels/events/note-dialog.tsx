import { useState } from "preact/hooks";
import { LONGEST_NOTE } from "../../../src/api/index.js";
import { nameOfKey } from "../../../src/frame/index.js";
import { clockAt } from "../../session/clock.js";
import type { NoteDraft } from "../../session/events/run-events.js";
import { Dialog, useSession } from "../controls.js";

function OpenNoteDialog({ draft }: { draft: NoteDraft }) {
  const { events, state } = useSession();
  const [text, setText] = useState(draft.text);
  const { place } = draft;
  const names = [place?.vehicle, place?.other].flatMap((key) => (key ? nameOfKey(key) : [])).join(" and ");
  const title = place
    ? `Note at ${clockAt(place.time, state.peek()?.runs)}${names && ` on ${names}`}`
    : "Edit the note";
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) void events.saveNote({ ...draft, text });
  };
  return (
    <Dialog title={title} narrow onClose={() => (events.draft.value = undefined)}>
      <form class="row" onSubmit={onSubmit}>
        <input
          autoFocus
          aria-label="Note"
          maxLength={LONGEST_NOTE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary" disabled={!text.trim()}>
          {place ? "Add" : "Change"}
        </button>
      </form>
    </Dialog>
  );
}

export function NoteDialog() {
  const draft = useSession().events.draft.value;
  return draft ? <OpenNoteDialog draft={draft} /> : null;
}
