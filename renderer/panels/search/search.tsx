import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../controls.js";
import { commandsFor, placesFor, type Result, vehiclesFor } from "./results.js";
import "./search.css";

const MOST_RESULTS = 50;
const FINDERS = [vehiclesFor, placesFor];

/** Each finder's answer shows as it comes, since a long run's vehicles take a while the first time. */
function useResults(text: string): { results: Result[]; isWhole: boolean } {
  const session = useSession();
  const [found, setFound] = useState<{ text: string; byFinder: (Result[] | undefined)[] }>({ text, byFinder: [] });
  useEffect(() => {
    const byFinder: Result[][] = [];
    let isWanted = true;
    for (const [at, find] of text ? FINDERS.entries() : []) {
      // A host that has stopped is told of elsewhere.
      void find(session, text)
        .catch(() => [])
        .then((results) => {
          byFinder[at] = results;
          if (isWanted) setFound({ text, byFinder: [...byFinder] });
        });
    }
    return () => {
      isWanted = false;
    };
  }, [text]);
  const answers = found.text === text ? found.byFinder.filter((results) => results !== undefined) : [];
  const results = [...answers.flat(), ...commandsFor(session, text)].sort((a, b) => a.rank - b.rank);
  return {
    results: text ? results.slice(0, MOST_RESULTS) : results,
    isWhole: !text || answers.length === FINDERS.length,
  };
}

/** One field for vehicles, places, times and commands. */
export function Search() {
  const { dialog, canvas } = useSession();
  const [typed, setTyped] = useState("");
  const [at, setAt] = useState(0);
  const [isEntered, setEntered] = useState(false);
  const { results, isWhole } = useResults(typed.trim());
  const [input, list] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const choose = ({ run }: Result) => {
    dialog.value = undefined;
    // After the dialog has given the focus back, so that a command may take it.
    setTimeout(() => {
      canvas.focus();
      run();
    });
  };
  // The dialog opens after its content is made, and would give the focus to its first button.
  useLayoutEffect(() => queueMicrotask(() => input.current?.focus()), []);
  useLayoutEffect(() => list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);
  // An Enter that is quicker than the answers waits for them.
  useEffect(() => {
    if (isEntered && isWhole && results[at]) choose(results[at]);
  }, [isEntered, isWhole]);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by) setAt(Math.max(0, Math.min(results.length - 1, at + by)));
    else if (event.key === "Enter") setEntered(true);
    else return;
    event.preventDefault();
  };
  const onInput = (text: string) => {
    setTyped(text);
    setAt(0);
    setEntered(false);
  };
  return (
    <div class="search">
      <input
        ref={input}
        role="combobox"
        aria-label="Search"
        aria-expanded
        aria-controls="search-results"
        aria-activedescendant={`search-result-${at}`}
        placeholder="A vehicle, street, edge, junction, signal, stop, time or command"
        spellcheck={false}
        value={typed}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div ref={list} id="search-results" role="listbox" aria-label="Results">
        {results.map((result, index) => (
          <button
            key={index}
            id={`search-result-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === at}
            onClick={() => choose(result)}
          >
            <small class="quiet">{result.kind}</small>
            <b>{result.label}</b>
            <span class="quiet">{result.detail}</span>
          </button>
        ))}
        {results.length === 0 && <p class="quiet">{isWhole ? "Nothing is called so." : "Searching…"}</p>}
      </div>
    </div>
  );
}
