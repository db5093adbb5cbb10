import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { fieldOf, matcherOf } from "../../../src/analysis/index.js";
import type { Scene } from "../../../src/frame/index.js";
import { formatValue } from "../../session/display/attribute-text.js";
import { downloadBlob, stemOf } from "../../session/downloads.js";
import { fetchScene } from "../../session/host-link.js";
import { guessesIn, mappingCsv, search, sorted, spawnedIn } from "../../session/spawned.js";
import { Button, useSession, WithHost } from "../controls.js";
import { FilterField } from "../display/filter-field.js";
import { SearchField } from "../fields.js";
import { Guesses } from "./guesses.js";
import { columnsOf, type ListColumn, listedAttributes } from "./list-columns.js";
import { useRowWindow } from "./row-window.js";
import "./vehicle-list.css";

const RENEW_EVERY_MS = 500;
/** A large fleet's list is renewed less often, so that it takes at most this share of the time. */
const MOST_BUSY = 0.2;

/** The scene with every attribute, renewed now and then. It stays for a moment after a press, so that a double click meets one row. */
function useListedScene(pressedAtMs: { current: number }): Scene {
  const session = useSession();
  const [scene, setScene] = useState(() => ({ ...session.scene }));
  useEffect(() => {
    let [seen, timer, isOpen] = ["", 0, true];
    const renew = async () => {
      const { opening, sceneRevision, attributes = [] } = session.state.value ?? {};
      const [startMs, { time, count }, names] = [performance.now(), session.scene, attributes.map(({ name }) => name)];
      const now = JSON.stringify([opening, sceneRevision, time, count, names]);
      if (now !== seen && startMs > pressedAtMs.current + RENEW_EVERY_MS) {
        // A host that has stopped is told of elsewhere.
        await fetchScene(time, { attributes: names }).then(setScene, () => {});
        seen = now;
      }
      if (isOpen) timer = window.setTimeout(renew, Math.max(RENEW_EVERY_MS, (performance.now() - startMs) / MOST_BUSY));
    };
    void renew();
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }, []);
  return scene;
}

export function VehicleList() {
  const session = useSession();
  const pressedAtMs = useRef(Number.NEGATIVE_INFINITY);
  const scene = useListedScene(pressedAtMs);
  const { listOrder: order, display } = session;
  const [text, setText] = useState("");
  const attributes = session.state.value?.attributes ?? [];
  const { parsed: filter } = display.filter.value;
  const columns = useMemo(() => columnsOf(scene, attributes), [scene, attributes.length]);
  const spawned = useMemo(() => spawnedIn(scene), [scene]);
  const found = useMemo(() => {
    const holds = filter && matcherOf(filter, scene);
    const texts = attributes.filter(({ kind }) => kind === "text").map(({ name }) => fieldOf(scene, name));
    const rows = search(holds ? spawned.filter(({ slot }) => holds(slot)) : spawned, text, texts);
    const by = columns.find(({ id }) => id === order.value?.column);
    return by ? sorted(rows, by.read, order.value!.direction) : rows;
  }, [columns, text, filter, order.value]);
  const guesses = useMemo(() => guessesIn(spawned), [spawned]);
  const { first, end, scrollerProps, style, reveal } = useRowWindow(found.length);
  const selected = session.selected.value;
  const follow = (key: string) => {
    session.select(key);
    session.setCamera(session.camera.value, key);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const at = found.findIndex(({ key }) => key === selected);
    const by = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
    if (by === undefined || found.length === 0) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(found.length - 1, at + by));
    reveal(next);
    if (by === 0) follow(found[next]!.key);
    else session.select(found[next]!.key);
  };
  // The first click on a number puts the largest on top.
  const sortBy = ({ id, isNumber }: ListColumn) => {
    const descends = order.value?.column === id ? order.value.direction > 0 : isNumber;
    order.value = { column: id, direction: descends ? -1 : 1 };
    reveal(0);
  };
  const save = () => {
    const names = ["speed", ...listedAttributes(attributes).map(({ name }) => name)];
    const csv = mappingCsv(
      found,
      names.map((name) => [name, fieldOf(scene, name)]),
    );
    downloadBlob(new Blob([csv], { type: "text/csv" }), `${stemOf(session)}-mapping.csv`);
  };
  return (
    <div class="tab">
      <div class="main">
        <div class="tools">
          <SearchField
            label="Search vehicles"
            title="Up and Down select, and Enter follows"
            text={text}
            onInput={setText}
            onKeyDown={onKeyDown}
          />
          <FilterField />
          <Button onClick={save} disabled={found.length === 0}>
            Export CSV
          </Button>
          <span class="quiet path">
            {found.length < spawned.length && `${found.length.toLocaleString("en")} of `}
            {spawned.length.toLocaleString("en")} at this time, people included. Double-click one to follow it.
          </span>
        </div>
        <div {...scrollerProps}>
          <table class="list" style={style} aria-label="Spawned vehicles" aria-rowcount={found.length + 1}>
            <thead>
              <tr>
                {columns.map((column) => {
                  const direction = order.value?.column === column.id ? order.value.direction : 0;
                  return (
                    <th
                      key={column.id}
                      class={column.isNumber ? "numeric" : undefined}
                      style={{ width: `${column.widthPx}px` }}
                      aria-sort={direction > 0 ? "ascending" : direction < 0 ? "descending" : undefined}
                    >
                      <Button title={`Sort by ${column.title}`} onClick={() => sortBy(column)}>
                        {column.title}
                      </Button>
                    </th>
                  );
                })}
              </tr>
            </thead>
            <tbody onPointerDown={() => (pressedAtMs.current = performance.now())}>
              {found.slice(first, end).map(({ key, slot }) => (
                <tr
                  key={key}
                  aria-current={key === selected}
                  onClick={() => session.select(key)}
                  onDblClick={() => follow(key)}
                >
                  {columns.map(({ id, read, isNumber }) => (
                    <td key={id} class={isNumber ? "numeric" : undefined} title={String(read(slot) ?? "")}>
                      {formatValue(read(slot))}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <WithHost>
        <Guesses guesses={guesses} />
      </WithHost>
    </div>
  );
}
