import { Dialog, useSession } from "./controls.js";

export function Dialogs() {
  const session = useSession();
  const panel = session.openPanelIn("dialog");
  if (!panel) return null;
  return (
    <Dialog key={panel.id} title={panel.title} onClose={() => (session.dialog.value = undefined)}>
      <panel.Component />
    </Dialog>
  );
}
