import type { Panel } from "../session/page-state.js";
import { ComparePanel } from "./analysis/compare-panel.js";
import { RoadsPanel } from "./analysis/roads-panel.js";
import { DisplayPanel } from "./display/display-panel.js";
import { ExportPanel } from "./display/export-panel.js";
import { EventList } from "./events/event-list.js";
import { ImportSettings } from "./import/import-settings.js";
import { KeyList } from "./key-list.js";
import { NoticeList } from "./notices.js";
import { PlotsPanel } from "./plots/plots-panel.js";
import { Search } from "./search/search.js";
import { SharePanel } from "./share/share-panel.js";
import { Connection } from "./start/connection.js";
import { StartChoices } from "./start/start.js";
import { Gallery } from "./workbench/gallery.js";
import { TableEditor } from "./workbench/table-editor.js";
import { VehicleList } from "./workbench/vehicle-list.js";

/** Every panel that opens and closes. Its frame, its key and its line in the list of keys all come from here. */
// biome-ignore format: a table
export const PANELS: readonly Panel[] = [
  { id: "home", title: "Start", key: "O", label: "Scenarios and recent files", place: "dialog", Component: StartChoices, needsHost: true },
  { id: "search", title: "Search", key: "/", label: "Search for a vehicle, place or command", place: "dialog", Component: Search },
  { id: "import", title: "Import settings", key: "Shift+U", label: "Say what a table's columns and units are", place: "dialog", Component: ImportSettings, needsHost: true },
  { id: "connection", title: "Connection", key: "I", label: "Broker and players", place: "dialog", Component: Connection, needsHost: true },
  { id: "notices", title: "Notices", key: "Shift+I", label: "List all notices", place: "dialog", Component: NoticeList },
  { id: "vehicles", title: "Spawned vehicles", key: "L", label: "List the vehicles", place: "drawer", Component: VehicleList },
  { id: "events", title: "Events", key: "!", label: "List the collisions, conflicts and other events", place: "drawer", Component: EventList },
  { id: "definitions", title: "Definition table", key: "T", label: "Edit the definition table", place: "drawer", Component: TableEditor, needsHost: true },
  { id: "models", title: "Available assets", key: "G", label: "Gallery of models", place: "drawer", Component: Gallery, needsHost: true },
  { id: "roads", title: "Roads", key: "Shift+O", label: "Colour the roads by speed, density, flow or waiting", place: "side", Component: RoadsPanel },
  { id: "compare", title: "Compare", key: "Shift+K", label: "Compare two runs", place: "side", Component: ComparePanel },
  { id: "plots", title: "Plots", key: "Q", label: "Time–space diagram and plots", place: "drawer", Component: PlotsPanel },
  { id: "display", title: "Display", key: "H", label: "Colours, overlays and saved views", place: "side", Component: DisplayPanel },
  { id: "export", title: "Pictures and films", key: "Shift+P", label: "Pictures and films", place: "side", Component: ExportPanel },
  { id: "share", title: "Share", key: "Shift+J", label: "Share the run as one web page", place: "side", Component: SharePanel, needsHost: true },
  { id: "keys", title: "Keys", key: "?", label: "List the keys", place: "dialog", Component: KeyList },
];
