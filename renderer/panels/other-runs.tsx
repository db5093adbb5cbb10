import type { ComponentChildren } from "preact";
import type { HostState } from "../../src/api/index.js";
import { formatTime } from "../session/clock.js";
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

function describe({ isLive, isPaused, endS, unsaved }: Omit<HostState["setAside"][number], "id" | "title">): string {
  const time = endS === undefined ? "" : ` at ${formatTime(endS)}`;
  return `${isPaused ? "paused" : isLive ? "live" : "ended"}${time}${unsaved ? ", unsaved" : ""}`;
}

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** What could be shown in place of the run on screen: runs set aside, unwatched players, and runs left unsaved. */
export function OtherRuns() {
  const session = useSession();
  const { setAside = [], unwatched = [], recoverable = [], title } = session.state.value ?? {};
  const count = setAside.length + unwatched.length + recoverable.length;
  if (count === 0) return null;
  // What earlier starts left would cover a run that the user has asked for, at each start.
  const isOpen = !title || count > recoverable.length;
  return (
    <details class="panel other-runs" aria-label="Other runs" open={isOpen}>
      <summary>Other runs ({count})</summary>
      <ul>
        {setAside.map(({ id, title, ...run }) => (
          <Row key={id} title={title} about={describe(run)}>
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
