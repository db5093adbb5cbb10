import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CONFLICT_KINDS, EVENT_KINDS, type EventOrder, type ListedEvent } from "../../../src/api/index.js";
import { clockAt } from "../../session/clock.js";
import { partiesText, styleOf, valueText } from "../../session/events/event-text.js";
import { hasHost, runSource } from "../../session/host-link.js";
import { ActionButton, Button, useSession, WithHost } from "../controls.js";
import { Check, SearchField } from "../fields.js";
import { formatCount } from "../format.js";
import { useRowWindow } from "../workbench/row-window.js";
import { EVENT_ACTIONS } from "./actions.js";
import { ThresholdChoice, Verdict } from "./verdict.js";
import "./events.css";

/** Rows are fetched in pages of so many, so that scrolling seldom waits. */
const PAGE_ROWS = 100;

/** The rows from `first` on, for at least up to `end`. */
function useRows(first: number, end: number): { first: number; rows: ListedEvent[] } {
  const { events, state } = useSession();
  const [known, setKnown] = useState({ first: 0, rows: [] as ListedEvent[] });
  const from = PAGE_ROWS * Math.floor(first / PAGE_ROWS);
  const count = PAGE_ROWS * Math.ceil(end / PAGE_ROWS) - from;
  const [filter, order] = [events.filter.value, events.order.value];
  useEffect(() => {
    let isWanted = true;
    // A host that has stopped is told of elsewhere.
    runSource("POST events/rows", { body: { ...filter, order, first: from, count } }).then(
      (rows) => isWanted && setKnown({ first: from, rows }),
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [from, count, filter, order, events.summary.value?.revision, state.value?.opening]);
  return known;
}

function Kinds() {
  const { events } = useSession();
  const counts = new Map(events.summary.value?.byKind);
  const { hidden } = events.filter.value;
  const always = ["collision", ...CONFLICT_KINDS];
  const kinds = [
    ...new Set([...EVENT_KINDS.filter((kind) => counts.has(kind) || always.includes(kind)), ...counts.keys()]),
  ];
  return (
    <aside class="event-kinds" aria-label="Kinds of event">
      <ThresholdChoice kind="ttc" />
      <ThresholdChoice kind="pet" />
      {kinds.map((kind) => (
        <div key={kind} style={{ accentColor: styleOf(kind).color }}>
          <Check
            label={styleOf(kind).name}
            title={styleOf(kind).about}
            checked={!hidden.includes(kind)}
            onToggle={() => events.toggleKind(kind)}
          />
          <span class="quiet">{(counts.get(kind) ?? 0).toLocaleString("en")}</span>
        </div>
      ))}
    </aside>
  );
}

/** How far the search has got, from 0 to 1. */
function useProgress(): number {
  const { events, state } = useSession();
  const { conflicts = 0, others = 0 } = events.summary.value?.progress ?? {};
  if (!state.value?.range) return 1;
  return Math.min(others, events.wantsConflicts.value ? conflicts : 1) * (state.value.busy?.progress ?? 1);
}

function Status() {
  const { events } = useSession();
  const [progress, total] = [useProgress(), events.summary.value?.total ?? 0];
  const { isCancelled } = events;
  if (progress >= 1)
    return (
      <span class="quiet path" role="status">
        {formatCount(total, "event")}
      </span>
    );
  return (
    <>
      <span class="quiet path" role="status">
        {formatCount(total, "event")} in the first {Math.floor(100 * progress)} %
      </span>
      {!isCancelled.value && <progress value={progress} aria-label="Looking for events" />}
      <Button class="link" onClick={() => (isCancelled.value = !isCancelled.value)}>
        {isCancelled.value ? "Go on" : "Cancel"}
      </Button>
    </>
  );
}

function Row({ event, index, hasRuns }: { event: ListedEvent; index: number; hasRuns: boolean }) {
  const { events, state } = useSession();
  const { kind, time, text = "", note, run } = event;
  const edit = (click: MouseEvent, id: number, deletes: boolean) => {
    click.stopPropagation();
    if (deletes) void events.saveNote({ id, text: "" });
    else events.draft.value = { id, text };
  };
  return (
    <tr aria-current={event.id === events.chosen.value?.event.id} onClick={() => events.goTo(event, index)}>
      <td class="numeric">{clockAt(time, state.value?.runs)}</td>
      <td>
        <i class="event-dot" style={{ background: styleOf(kind).color }} />
        {styleOf(kind).name}
      </td>
      <td class="numeric">{valueText(event)}</td>
      <td title={partiesText(event)}>{partiesText(event)}</td>
      {hasRuns && <td title={run}>{run}</td>}
      <td title={text}>
        {note !== undefined && hasHost() && (
          <span class="note-buttons">
            <Button class="link" onClick={(click) => edit(click, note, false)}>
              Edit
            </Button>
            <Button class="link" onClick={(click) => edit(click, note, true)}>
              Delete
            </Button>
          </span>
        )}
        {text}
      </td>
    </tr>
  );
}

export function EventList() {
  const { events, state } = useSession();
  const { total = 0 } = events.summary.value ?? {};
  const { first, end, scrollerProps, style, reveal } = useRowWindow(total);
  const known = useRows(first, end);
  const isSearching = useProgress() < 1;
  const hasRuns = (state.value?.runs.length ?? 0) > 1;
  useLayoutEffect(() => {
    events.isListOpen.value = true;
    return () => {
      events.isListOpen.value = false;
    };
  }, []);
  useEffect(() => reveal(events.chosen.value?.index ?? -1), [events.chosen.value]);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = ({ ArrowUp: -1, ArrowDown: 1, Enter: 1 } as const)[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const [top] = known.first === 0 ? known.rows : [];
    const isChosenListed = known.rows.some(({ id }) => id === events.chosen.value?.event.id);
    if (top && !isChosenListed) events.goTo(top, 0);
    else void events.step(by);
  };
  const sorter = (order: EventOrder, label: string, title: string, widthPx: number) => (
    <th
      class="numeric"
      style={{ width: `${widthPx}px` }}
      aria-sort={events.order.value === order ? "ascending" : undefined}
    >
      <Button
        title={title}
        onClick={() => {
          events.order.value = order;
          reveal(0);
        }}
      >
        {label}
      </Button>
    </th>
  );
  return (
    <div class="tab">
      <div class="main">
        <div class="tools">
          <SearchField
            label="Search events"
            title="By kind, vehicle or text. Up and Down go from one to the next"
            text={events.text.value}
            onInput={(text) => (events.text.value = text)}
            onKeyDown={onKeyDown}
          />
          <ActionButton action={EVENT_ACTIONS.previousEvent} icon="back" />
          <ActionButton action={EVENT_ACTIONS.nextEvent} icon="forward" />
          <ActionButton action={EVENT_ACTIONS.addNote} disabled={!state.value?.range}>
            Add note
          </ActionButton>
          <WithHost>
            <Check
              label="Pause on collision"
              title={`Live, and in a replay (${EVENT_ACTIONS.pauseOnCollision.key})`}
              checked={events.pausesOnCollision.value}
              onToggle={() => events.setPausing(!events.pausesOnCollision.value)}
            />
          </WithHost>
          <Status />
        </div>
        <Verdict isSearching={isSearching} />
        <div {...scrollerProps}>
          <table class="list events" style={style} aria-label="Events" aria-rowcount={total + 1}>
            <thead>
              <tr>
                {sorter("time", "Time", "Sort by time", 124)}
                <th class="plain" style={{ width: "110px" }}>
                  Kind
                </th>
                {sorter("gravity", "Value", "Sort by kind, with the worst of each first", 100)}
                <th class="plain" style={{ width: "30%" }}>
                  Vehicles
                </th>
                {hasRuns && (
                  <th class="plain" style={{ width: "15%" }}>
                    Run
                  </th>
                )}
                <th class="plain">Details</th>
              </tr>
            </thead>
            <tbody>
              {Array.from({ length: end - first }, (_, at) => {
                const [index, event] = [first + at, known.rows[first + at - known.first]];
                return event ? (
                  <Row key={index} event={event} index={index} hasRuns={hasRuns} />
                ) : (
                  <tr key={index}>
                    <td />
                  </tr>
                );
              })}
            </tbody>
          </table>
          {total === 0 && !isSearching && (
            <p class="quiet">
              {events.text.value || events.summary.value?.byKind.length
                ? "No event passes the filter."
                : "This run has no event under these thresholds."}
            </p>
          )}
        </div>
      </div>
      <Kinds />
    </div>
  );
}
