import { createColumns, type Scene } from "../../src/frame/index.js";

export const emptyScene = (): Scene => ({ ...createColumns(), time: 0, signals: {} });
