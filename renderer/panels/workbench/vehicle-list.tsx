import { useEffect, useMemo, useState } from "preact/hooks";
import { downloadBlob, stemOf } from "../../session/downloads.js";
import { type Guess, guessesIn, mappingCsv, type Spawned, search, spawnedIn } from "../../session/spawned.js";
import { rowNamed, withRowFor } from "../../session/table/edits.js";
import { Button, useSession } from "../controls.js";
import { SearchField } from "../fields.js";
import { formatCount } from "../format.js";
import { useRowWindow } from "./row-window.js";

const RENEW_EVERY_MS = 500;
const MOST_GUESSES = 100;
const COLUMNS = { Name: 150, Player: 90, Type: 130, Definition: 160, "Matched by": 86, Why: 360 };

/** The scene's vehicles, renewed now and then, and not with each frame. */
function useSpawned(): Spawned[] {
  const session = useSession();
  const [spawned, setSpawned] = useState(() => spawnedIn(session.scene));
  useEffect(() => {
    let seen = session.scene.descriptions;
    const timer = setInterval(() => {
      if (session.scene.descriptions !== seen) setSpawned(spawnedIn(session.scene));
      seen = session.scene.descriptions;
    }, RENEW_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return spawned;
}

function Guesses({ guesses }: { guesses: Guess[] }) {
  const session = useSession();
  const { table } = session;
  const makeRows = (some: Guess[]) => {
    table.edit((sheet) => some.reduce((now, { name, appearance }) => withRowFor(now, name, appearance), sheet));
    table.current.value = rowNamed(table.sheet.value, some[0]!.name);
    session.drawer.value = "definitions";
  };
  const shown = guesses.slice(0, MOST_GUESSES);
  return (
    <aside class="guesses" aria-label="Types without a row">
      <h3>{guesses.length > 0 ? `${formatCount(guesses.length, "type")} without a row` : "Every type has its row"}</h3>
      {guesses.length > 0 && (
        <>
          <p class="quiet">Their look is a guess, by box, class or default.</p>
          <Button class="primary" onClick={() => makeRows(shown)}>
            Make a row for each{guesses.length > shown.length && ` of these ${shown.length}`}
          </Button>
        </>
      )}
      <ul>
        {shown.map((guess) => (
          <li key={guess.name}>
            <span>
              <b>{guess.name}</b>
              <small class="quiet">
                {guess.count} as {guess.appearance.definition}, by {guess.appearance.matchedBy}
              </small>
            </span>
            <Button class="link" title={`Make a row for ${guess.name}`} onClick={() => makeRows([guess])}>
              Make row
            </Button>
          </li>
        ))}
      </ul>
    </aside>
  );
}

export function VehicleList() {
  const session = useSession();
  const spawned = useSpawned();
  const [text, setText] = useState("");
  const found = useMemo(() => search(spawned, text), [spawned, text]);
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
  const save = () =>
    downloadBlob(new Blob([mappingCsv(spawned)], { type: "text/csv" }), `${stemOf(session)}-mapping.csv`);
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
          <Button onClick={save} disabled={spawned.length === 0}>
            Export CSV
          </Button>
          <span class="quiet path">
            {text && `${found.length.toLocaleString("en")} of `}
            {formatCount(spawned.length, "vehicle")} at this time. Double-click one to follow it.
          </span>
        </div>
        <div {...scrollerProps}>
          <table class="list" style={style} aria-label="Spawned vehicles" aria-rowcount={found.length + 1}>
            <thead>
              <tr>
                {Object.entries(COLUMNS).map(([title, width]) => (
                  <th key={title} style={{ width: `${width}px` }}>
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {found
                .slice(first, end)
                .map(({ key, name, appearance: { controller, type, definition, matchedBy, why } }) => (
                  <tr
                    key={key}
                    aria-current={key === selected}
                    onClick={() => session.select(key)}
                    onDblClick={() => follow(key)}
                  >
                    {[name, controller, type, definition, matchedBy, why].map((value, column) => (
                      <td key={column} title={value}>
                        {value}
                      </td>
                    ))}
                  </tr>
                ))}
            </tbody>
          </table>
        </div>
      </div>
      <Guesses guesses={guesses} />
    </div>
  );
}
