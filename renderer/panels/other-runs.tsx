import type { ComponentChildren } from "preact";
import { closeRun, recoverRun, showRun } from "../session/files.js";
import { Button, CloseButton, useSession } from "./controls.js";
import { formatBytes } from "./format.js";

function Row({ title, about, children }: { title: string; about: string; children: ComponentChildren }) {
  return (
    <li>
      <div title={title}>
        <b>{title}</b>
        <small class="quiet">{about}</small>
      </div>
      {children}
    </li>
  );
}

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** What could be shown in place of the run on screen: runs set aside, unwatched players, and runs left unsaved. */
export function OtherRuns() {
  const session = useSession();
  const { setAside = [], unwatched = [], recoverable = [] } = session.state.value ?? {};
  const count = setAside.length + unwatched.length + recoverable.length;
  if (count === 0) return null;
  return (
    <details class="panel other-runs" aria-label="Other runs" open>
      <summary>Other runs ({count})</summary>
      <ul>
        {setAside.map(({ id, title, isLive, unsaved }) => (
          <Row key={id} title={title} about={`${isLive ? "live" : "ended"}${unsaved ? ", unsaved" : ""}`}>
            <Button class="link" onClick={() => showRun(session, { run: id })}>
              Show
            </Button>
            <CloseButton label={`Close ${title}`} onClick={() => closeRun(session, id)} />
          </Row>
        ))}
        {unwatched.map((player) => (
          <Row key={player} title={player} about="on the broker, not recorded here">
            <Button class="link" onClick={() => showRun(session, { player })}>
              Watch
            </Button>
          </Row>
        ))}
        {recoverable.map((run) => (
          <Row
            key={run.id}
            title={run.title}
            about={`left unsaved ${WHEN.format(run.endedAtMs)}, ${formatBytes(run.bytes)}`}
          >
            <Button class="link" onClick={() => recoverRun(session, run, false)}>
              Open
            </Button>
            <CloseButton label={`Delete ${run.title}`} onClick={() => recoverRun(session, run, true)} />
          </Row>
        ))}
      </ul>
    </details>
  );
}
