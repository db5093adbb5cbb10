/** The page's actions that the window's menus set off. */
export type MenuAction =
  | "open"
  | "add"
  | "saveRun"
  | "closeRun"
  | "play"
  | "stepBack"
  | "stepForward"
  | "live"
  | "overview"
  | "top"
  | "chase"
  | "driver"
  | "frameAll"
  | "home"
  | "connection"
  | "picture"
  | "export"
  | "vehicles"
  | "definitions"
  | "models"
  | "display"
  | "keys";

/** What the Electron window adds to the page, as `window.roadstageWindow`. A browser has none. */
export interface WindowBridge {
  /** Where a dropped file lies, so that the host can read it in place. */
  pathOf(file: File): string;
  chooseFiles(): Promise<string[]>;
  /** On Windows, the page's own `confirm` stops Electron's text fields from taking keys afterwards. */
  confirm(question: string): Promise<boolean>;
  onAction(listener: (action: MenuAction) => void): void;
  /** Files that the system hands to the app, as on a double click. */
  onOpen(listener: (paths: string[]) => void): void;
}
