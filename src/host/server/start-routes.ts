import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import { savedViewSchema } from "../../api/index.js";
import { bundledScenarios } from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import { brokerAddress, LoginRefused } from "../../mqtt/index.js";
import type { Viewer } from "../runs/viewer.js";
import { changeSettings, readSettings } from "../settings.js";
import { type Routes, readJson } from "./http.js";

const MOST_RECENT = 8;
const connectSchema = z.object({ url: z.string(), username: z.string(), password: z.string() }).partial();

/** What the start screen offers, and what is kept from one start to the next. */
export function startRoutes(viewer: Viewer): Routes {
  return {
    "GET scenarios": bundledScenarios,

    /** Also notes the files that are open, so that only those that someone looked at become recent. */
    "POST settings": () => {
      const paths = viewer.files.map((path) => resolve(path));
      const lasts = paths.length > 0 && paths.every((path) => existsSync(path) && !viewer.uploads.has(path));
      const settings = lasts
        ? changeSettings(({ recent }) => ({
            recent: [paths, ...recent.filter((others) => String(others) !== String(paths))].slice(0, MOST_RECENT),
          }))
        : readSettings();
      return { ...settings, recent: settings.recent.filter((some) => some.every(existsSync)) };
    },

    /** With no view, forgets the one of this name. */
    "POST views": async ({ request }) => {
      const { name, view } = await readJson(request, z.object({ name: z.string(), view: savedViewSchema.optional() }));
      return changeSettings(({ views }) => {
        const at = views.findIndex((saved) => saved.name === name);
        return { views: views.toSpliced(at < 0 ? views.length : at, 1, ...(view ? [view] : [])) };
      }).views;
    },

    /** With no address, back to the embedded broker. */
    "POST connect": async ({ request }) => {
      const { url, ...login } = await readJson(request, connectSchema);
      if (!url && viewer.subscriber?.isEmbedded) return;
      await viewer.listen(url ? brokerAddress(url, undefined, login) : undefined).catch((error) => {
        throw error instanceof LoginRefused ? new InputError(error.summary) : error;
      });
    },
  };
}
