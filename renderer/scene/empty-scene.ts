import { createColumns, type Scene } from "../../src/protocol/index.js";

export const emptyScene = (): Scene => ({ ...createColumns(), time: 0, signals: {} });
