import type { Panel } from "../session/page-state.js";
import { TitleBar, useFocusWithin, useSession } from "./controls.js";
import "./display/display.css";

function OpenSidePanel({ panel: { title, Component } }: { panel: Panel }) {
  const { side } = useSession();
  const element = useFocusWithin<HTMLElement>(title);
  const close = () => (side.value = undefined);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return (
    <section ref={element} class="panel settings" aria-label={title} tabIndex={-1} onKeyDown={onKeyDown}>
      <TitleBar title={title} onClose={close} />
      <Component />
    </section>
  );
}

export function SidePanel() {
  const panel = useSession().openPanelIn("side");
  return panel ? <OpenSidePanel panel={panel} /> : null;
}
