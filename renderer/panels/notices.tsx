import { useEffect } from "preact/hooks";
import type { Notice } from "../../src/api/index.js";
import { CloseButton, useSession } from "./controls.js";
import { asSentence } from "./format.js";

const SHOWN = 4;
/** Warnings and errors stay until they are closed. */
const INFO_MS = 10_000;

function NoticeCard({ notice: { key, level, text, count } }: { notice: Notice }) {
  const session = useSession();
  useEffect(() => {
    const timer = level === "info" ? setTimeout(() => session.dismiss(key), INFO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [key, level, text]);
  return (
    <li class={`panel notice ${level}`} role={level === "info" ? "status" : "alert"}>
      <p>{asSentence(text)}</p>
      {count > 1 && <span class="quiet">{count.toLocaleString("en")}×</span>}
      <CloseButton onClick={() => session.dismiss(key)} />
    </li>
  );
}

export function Notices() {
  const { state, notices } = useSession();
  // An error must not be pushed out by the warnings that follow it.
  const all = [...(state.value?.notices ?? []), ...notices.value].sort(
    (a, b) => Number(a.level === "error") - Number(b.level === "error"),
  );
  return (
    <ul class="notices">
      {all.length > SHOWN && <li class="panel notice quiet">{all.length - SHOWN} more behind these</li>}
      {all.slice(-SHOWN).map((notice) => (
        <NoticeCard key={notice.key} notice={notice} />
      ))}
    </ul>
  );
}
