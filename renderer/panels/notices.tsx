import { useEffect, useState } from "preact/hooks";
import type { Notice } from "../../src/api/index.js";
import { runSource } from "../session/host-link.js";
import { inPageWords, pointsToImport } from "../session/page-words.js";
import { Button, CloseButton, PanelButton, useSession } from "./controls.js";
import { asSentence, formatCount } from "./format.js";

const SHOWN = 4;
/** Warnings and errors stay until they are closed. */
const INFO_MS = 10_000;
const LISTED_AT_FIRST = 200;

const Times = ({ count }: { count: number }) =>
  count > 1 ? <span class="quiet">{count.toLocaleString("en")}×</span> : null;

/** The newest notice of a group, and a way to the others. */
function NoticeCard({ notice: { group, level, text, count }, hasOthers }: { notice: Notice; hasOthers: boolean }) {
  const session = useSession();
  useEffect(() => {
    const timer = level === "info" ? setTimeout(() => session.dismiss(group), INFO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [group, level, text]);
  const hasImport = session.state.value?.opened.hasTable && pointsToImport(text);
  return (
    <li class={`panel notice ${level}`} role={level === "info" ? "status" : "alert"}>
      <p>{asSentence(inPageWords(text, hasImport ? "import" : undefined))}</p>
      <Times count={count} />
      {hasImport && (
        <PanelButton id="import" class="link">
          Import settings
        </PanelButton>
      )}
      {hasOthers && (
        <PanelButton id="notices" class="link">
          More
        </PanelButton>
      )}
      <CloseButton onClick={() => session.dismiss(group)} />
    </li>
  );
}

export function Notices() {
  const { state, notices } = useSession();
  const groups = new Map<string, { notice: Notice; hasOthers: boolean }>();
  for (const notice of [...(state.value?.notices ?? []), ...notices.open.value])
    groups.set(notice.group, { notice, hasOthers: groups.delete(notice.group) });
  // An error must not be pushed out by the warnings that follow it.
  const cards = [...groups.values()].sort(
    (a, b) => Number(a.notice.level === "error") - Number(b.notice.level === "error"),
  );
  return (
    <ul class="notices">
      {cards.length > SHOWN && (
        <li class="panel bar">
          <PanelButton id="notices" class="link">
            List all notices
          </PanelButton>
        </li>
      )}
      {cards.slice(-SHOWN).map((card) => (
        <NoticeCard key={card.notice.group} {...card} />
      ))}
    </ul>
  );
}

/** All notices, dismissed or not, the newest first. */
export function NoticeList() {
  const session = useSession();
  const [host, setHost] = useState({ notices: [] as Notice[], forgotten: 0 });
  const [listed, setListed] = useState(LISTED_AT_FIRST);
  const newest = session.state.value?.notices.at(-1);
  useEffect(() => {
    // A host that has stopped is told of elsewhere.
    runSource("GET notices").then(setHost, () => {});
  }, [newest?.key, newest?.count]);
  const own = session.notices.all.value.filter(({ text }) => !host.notices.some((other) => other.text === text));
  const all = [...host.notices, ...own].reverse();
  return (
    <div class="notice-list">
      <div class="row">
        <span class="quiet">
          {all.length === 0 ? "There has been no notice." : `${formatCount(all.length, "notice")}, the newest first.`}
          {host.forgotten > 0 && ` ${formatCount(host.forgotten, "older one")} had to go.`}
        </span>
        {all.length > 0 && (
          <Button class="link" onClick={() => session.dismiss()}>
            Dismiss all
          </Button>
        )}
      </div>
      <ul>
        {all.slice(0, listed).map(({ key, level, text, count }) => (
          <li key={key} class={`notice ${level}`}>
            <p>{asSentence(inPageWords(text))}</p>
            <Times count={count} />
          </li>
        ))}
      </ul>
      {all.length > listed && (
        <Button class="link" onClick={() => setListed(5 * listed)}>
          Show older ones
        </Button>
      )}
    </div>
  );
}
