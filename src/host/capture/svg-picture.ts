import type { ChartSize } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import { findBrowser, HOW_TO_INSTALL, launchBrowser } from "./browser.js";

/** The path of the browser that draws a PNG. Ask before long work, which would be in vain without one. */
export function demandBrowser(browserPath = findBrowser()): string {
  if (browserPath) return browserPath;
  throw new InputError(`a PNG is drawn by a browser, and none was found; an SVG needs none. ${HOW_TO_INSTALL}`);
}

/** A PNG of an SVG, with `scale` pixels for each of its own. A browser draws it, as it has the fonts. */
export async function svgToPng(
  svg: string,
  viewport: ChartSize,
  scale: number,
  browserPath?: string,
): Promise<Uint8Array> {
  const browser = await launchBrowser(demandBrowser(browserPath));
  try {
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale, javaScriptEnabled: false });
    await page.setContent(`<!doctype html><body style="margin:0;line-height:0">${svg}`);
    return await page.screenshot({ timeout: 0 });
  } finally {
    await browser.close();
  }
}
