import { join } from "node:path";
import { findProgram, isProgram } from "../../files/index.js";
import { InputError, messageOf } from "../../frame/index.js";
import { type AppWindow, hasDisplay, openWindow } from "../window.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];
export const HOW_TO_INSTALL =
  'Install Chrome, Chromium or Edge (on Debian: "sudo apt install chromium"), or name one with --browser-path';

/**
 * Chromium loads its address bar's pop-ups as pages in each new window, which costs more than the viewer's own page.
 * Only one `--disable-features` counts, so those that Playwright turns off follow them.
 */
const UNWANTED_FEATURES = `WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,
  AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,
  LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,
  AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch`;
/** Without the first, a machine with no GPU has no WebGL. The only page that it opens is ours. */
export const BROWSER_FLAGS = [
  "--enable-unsafe-swiftshader",
  `--disable-features=${UNWANTED_FEATURES.replace(/\s/g, "")}`,
];

function usualPlaces(): string[] {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
    folder
      ? [join(folder, "Google/Chrome/Application/chrome.exe"), join(folder, "Microsoft/Edge/Application/msedge.exe")]
      : [],
  );
  const mac = ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
  );
  return [...windows, ...mac, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

export const findBrowser = (): string | undefined => findProgram(NAMES) ?? usualPlaces().find(isProgram);

export async function launchBrowser(executablePath: string) {
  if (!isProgram(executablePath)) throw new InputError(`${executablePath}: --browser-path names no program`);
  const { chromium } = await import("playwright-core");
  return chromium
    .launch({ executablePath, args: BROWSER_FLAGS, handleSIGINT: false, handleSIGTERM: false })
    .catch((error) => {
      throw new InputError(`${executablePath}: it did not start: ${messageOf(error).split("\n")[0]}`);
    });
}

/** Loads a page where nobody sees it: in a headless browser, or with none in a hidden window of our own. */
export async function openUnseen(url: string, browserPath: string | undefined): Promise<AppWindow> {
  const executablePath = browserPath ?? findBrowser();
  if (!executablePath) {
    if (!hasDisplay()) throw new InputError(`pictures are taken by a browser, and none was found. ${HOW_TO_INSTALL}`);
    return openWindow(url, { hidden: true }).catch((error) => {
      throw new InputError(`no browser was found, and ${messageOf(error)}. ${HOW_TO_INSTALL}`);
    });
  }
  const browser = await launchBrowser(executablePath);
  const page = await browser.newPage();
  const closed = new Promise<void>((resolve) => {
    browser.once("disconnected", () => resolve());
    page.once("crash", () => resolve());
  });
  await page.goto(url, { waitUntil: "commit" });
  return { closed, close: () => browser.close() };
}
