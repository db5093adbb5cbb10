import type { ComponentChildren } from "preact";
import { TitleBar, useFocusWithin, useSession } from "../controls.js";
import { workbenchOf } from "../workbench/workbench.js";
import "./look.css";

export function SidePanel({ title, children }: { title: string; children: ComponentChildren }) {
  const { side } = workbenchOf(useSession());
  const panel = useFocusWithin<HTMLElement>(title);
  const close = () => (side.value = undefined);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return (
    <section ref={panel} class="panel settings" aria-label={title} tabIndex={-1} onKeyDown={onKeyDown}>
      <TitleBar title={title} onClose={close} />
      {children}
    </section>
  );
}
