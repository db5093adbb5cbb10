import type { MenuItemConstructorOptions } from "electron";
import type { MenuAction } from "../src/api/index.js";

export function menuTemplate(platform: string, send: (action: MenuAction) => void): MenuItemConstructorOptions[] {
  // The page listens for the keys itself, as in a browser. macOS always registers a menu's keys, which would take
  // plain ones away from text fields, so there only those with Command are shown.
  const item = (label: string, action: MenuAction, key: string): MenuItemConstructorOptions => ({
    label,
    accelerator: platform !== "darwin" || key.startsWith("CmdOrCtrl") ? key : undefined,
    registerAccelerator: false,
    click: () => send(action),
  });
  const separator = { type: "separator" } as const;
  return [
    ...(platform === "darwin" ? [{ role: "appMenu" } as const] : []),
    {
      label: "&File",
      submenu: [
        item("Open…", "open", "CmdOrCtrl+O"),
        item("Add to This Scene…", "add", "CmdOrCtrl+Shift+O"),
        item("Scenarios and Recent Files…", "home", "O"),
        item("Connection…", "connection", "I"),
        separator,
        item("Save Run…", "saveRun", "CmdOrCtrl+S"),
        item("Close Run", "closeRun", "Shift+C"),
        item("Save Picture", "picture", "P"),
        item("Pictures and Films…", "export", "Shift+P"),
        separator,
        { role: platform === "darwin" ? "close" : "quit" },
      ],
    },
    { role: "editMenu" },
    {
      label: "&View",
      submenu: [
        item("Orbit", "overview", "1"),
        item("From Above", "top", "2"),
        item("Chase", "chase", "3"),
        item("Driver's Seat", "driver", "4"),
        item("Show Everything", "frameAll", "0"),
        separator,
        item("Spawned Vehicles", "vehicles", "L"),
        item("Definition Table", "definitions", "T"),
        item("Available Assets", "models", "G"),
        item("Display", "display", "H"),
        separator,
        { role: "togglefullscreen" },
        { role: "toggleDevTools" },
      ],
    },
    {
      label: "&Run",
      submenu: [
        item("Play or Pause", "play", "Space"),
        item("Step Back", "stepBack", ","),
        item("Step Forward", "stepForward", "."),
        item("Return to Live", "live", "End"),
      ],
    },
    ...(platform === "darwin" ? [{ role: "windowMenu" } as const] : []),
    { role: "help", submenu: [item("Keys", "keys", "?")] },
  ];
}
