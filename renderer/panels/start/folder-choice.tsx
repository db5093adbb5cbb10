import { useState } from "preact/hooks";
import type { Openable } from "../../../src/api/index.js";
import { openPaths } from "../../session/files.js";
import { Button, Dialog, useSession } from "../controls.js";

function Choices({ found, add }: { found: Openable[]; add: boolean }) {
  const session = useSession();
  const [chosen, setChosen] = useState([found[0]!]);
  const close = () => (session.folderContents.value = undefined);
  const open = (some: Openable[]) => {
    close();
    void openPaths(session, [...new Set(some.flatMap(({ paths }) => paths))], { add });
  };
  return (
    <Dialog title="What to open" onClose={close}>
      <p class="quiet">Tick two to compare them.</p>
      <ul class="openables">
        {found.map((one) => (
          <li key={one.name}>
            <label class="check" onDblClick={() => open([one])}>
              <input
                type="checkbox"
                checked={chosen.includes(one)}
                onChange={() =>
                  setChosen(chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one])
                }
              />
              {one.name} <span class="quiet">{one.about}</span>
            </label>
          </li>
        ))}
      </ul>
      <Button class="primary" disabled={chosen.length === 0} onClick={() => open(chosen)}>
        Open
      </Button>
    </Dialog>
  );
}

/** Asks which, where a folder or a zip holds more than one thing to open. */
export function FolderChoice() {
  const contents = useSession().folderContents.value;
  return contents ? <Choices {...contents} /> : null;
}
