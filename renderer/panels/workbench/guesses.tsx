import type { Guess } from "../../session/spawned.js";
import { rowNamed, withRowFor } from "../../session/table/edits.js";
import { Button, useSession } from "../controls.js";
import { formatCount } from "../format.js";

const MOST_GUESSES = 100;

export function Guesses({ guesses }: { guesses: Guess[] }) {
  const session = useSession();
  const { table } = session;
  const makeRows = (some: Guess[]) => {
    table.edit((sheet) => some.reduce((now, { name, appearance }) => withRowFor(now, name, appearance), sheet));
    session.tableView.goTo(rowNamed(table.sheet.value, some[0]!.name));
    session.drawer.value = "definitions";
  };
  const shown = guesses.slice(0, MOST_GUESSES);
  return (
    <aside class="guesses" aria-label="Types without a row">
      <h3>{guesses.length > 0 ? `${formatCount(guesses.length, "type")} without a row` : "Every type has its row"}</h3>
      {guesses.length > 0 && (
        <>
          <p class="quiet">Their look is a guess, by asset, box, class or default.</p>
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
