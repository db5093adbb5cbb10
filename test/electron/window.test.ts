import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { _electron } from "playwright-core";
import { describe, expect, it } from "vitest";
import { hasDisplay } from "../../src/host/index.js";
import { waitFor } from "../support/browser.js";
import { startRoadstage, startViewer, until } from "../support/processes.js";
import { ROOT, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const hasBinary = existsSync(join(ROOT, "node_modules", "electron", "path.txt"));

it.skipIf(!hasBinary || !hasDisplay())("Electron itself shows the page (needs its binary and a display)", async () => {
  const { url } = await startViewer(["--no-fallback"]);
  const executablePath = createRequire(import.meta.url)("electron");
  const app = await _electron.launch({
    executablePath,
    args: [join(ROOT, "dist", "window.js")],
    env: { ...process.env, ROADSTAGE_URL: url },
  });
  const page = await app.firstWindow();
  await waitFor(page, () => window.roadstage?.frames.value > 0);
  expect(await page.evaluate(() => [typeof roadstageWindow.chooseFiles, typeof require])).toEqual([
    "function",
    "undefined",
  ]);
  await app.close();
});

describe.skipIf(process.platform !== "linux")("the command line, with a stand-in for Electron's binary", () => {
  function viewWith(name, script, env) {
    const dist = join(folder, name);
    mkdirSync(dist);
    writeFileSync(join(dist, "electron"), `#!/bin/sh\n${script}`);
    chmodSync(join(dist, "electron"), 0o755);
    // With no programs on PATH, no real browser opens on the developer's desk.
    return startRoadstage(["--broker-port", 0, "--no-fallback"], {
      env: { ELECTRON_OVERRIDE_DIST_PATH: dist, DISPLAY: ":77", PATH: dist, ...env },
    });
  }

  it("hands the URL over off the process list, and ends when the window does", async () => {
    const viewer = viewWith(
      "works",
      'case "$ROADSTAGE_URL $# $1" in "http://127.0.0.1:"*" 1 "*/window.js) echo "roadstage: window ready";; esac',
    );
    expect(await viewer.ended).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  it("leaves no window behind that refuses to quit, as one with an unsaved run does", async () => {
    const pidFile = join(folder, "pid");
    const viewer = viewWith(
      "stubborn",
      `trap "" TERM INT; echo "roadstage: window ready"; echo $$ > "${pidFile}"; exec /bin/sleep 20`,
    );
    const pid = await until(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")));
    await viewer.stop();
    const isGone = () => !existsSync(`/proc/${pid}`) || /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    await expect.poll(isGone, { timeout: 5000 }).toBe(true);
  });

  it("says in one line why Electron did not start, and goes on with the browser", async () => {
    const viewer = viewWith("fails", 'echo "error while loading shared libraries: libgtk-3.so.0" >&2; exit 127');
    await viewer.says(/^http:/);
    expect(viewer.stderr).toMatch(/^Electron did not start \(error while loading .*\), so the browser is used\n/);
  });

  it("prints the URL when there is no display", async () => {
    const viewer = viewWith("unseen", "exit 1", { DISPLAY: "", WAYLAND_DISPLAY: "" });
    await viewer.says(/no display/);
    await viewer.says(/^http:/);
    expect((await viewer.stop()).status).toBe(0);
  });
});
