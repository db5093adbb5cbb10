import { Dialog, useSession } from "./controls.js";
import { KeyList } from "./key-list.js";
import { BrokerForm, Players } from "./start/connection.js";
import { StartChoices } from "./start/start.js";
import { workbenchOf } from "./workbench/workbench.js";

export function Dialogs() {
  const { dialog } = workbenchOf(useSession());
  if (!dialog.value) return null;
  const title = { start: "Start", connection: "Connection", keys: "Keys" }[dialog.value];
  return (
    <Dialog key={title} title={title} onClose={() => (dialog.value = undefined)}>
      {dialog.value === "start" && <StartChoices />}
      {dialog.value === "keys" && <KeyList />}
      {dialog.value === "connection" && (
        <div class="start">
          <BrokerForm />
          <Players />
        </div>
      )}
    </Dialog>
  );
}
