import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { _electron } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { hasDisplay } from "../../src/host/index.js";
import { waitFor } from "../support/browser.js";
import { freePort, runOrFail, startRoadstage, startViewer, until } from "../support/processes.js";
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

  it("gives the remedy where the system refuses the sandbox", async () => {
    const fatal = "[1:0614/163124.425381:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found";
    const viewer = viewWith("it's confined", `echo "${fatal}" >&2; kill -TRAP $$`);
    const [, remedy] = await viewer.says(/^this system refuses Electron's sandbox .*`(.*)`.* the browser is used$/m);
    const { stdout } = await runOrFail("sh", ["-c", `sudo() { printf '%s|' "$@"; }; ${remedy}`]);
    const helper = join(folder, "it's confined", "chrome-sandbox");
    expect(stdout).toBe(`chown|root:root|${helper}|chmod|4755|${helper}|`);
  });

  it("prints the URL when there is no display", async () => {
    const viewer = viewWith("unseen", "exit 1", { DISPLAY: "", WAYLAND_DISPLAY: "" });
    await viewer.says(/no display/);
    await viewer.says(/^http:/);
    expect((await viewer.stop()).status).toBe(0);
  });
});

describe.skipIf(hasBinary || process.platform !== "linux")("Electron's own installer", () => {
  /** The mirror is a closed port of this machine, so nothing is fetched. */
  async function download(env, options) {
    const mirror = `127.0.0.1:${await freePort()}`;
    const proxies = Object.keys(process.env).filter((name) => /proxy|electron/i.test(name));
    const viewer = startRoadstage(["--broker-port", 0, "--no-fallback"], {
      env: {
        ...Object.fromEntries(proxies.map((name) => [name, undefined])),
        ...{ ELECTRON_MIRROR: `https://${mirror}/`, electron_config_cache: folder, DISPLAY: ":77", PATH: folder },
        ...env,
      },
      ...options,
    });
    const [line] = await viewer.says(/^Electron.*the browser is used$/m);
    return { line, mirror };
  }

  it.each(["HTTPS_PROXY", "npm_config_https_proxy"])("goes through the proxy in %s", async (variable) => {
    const asked = [];
    const proxy = createServer().on("connect", ({ url }, socket) => {
      asked.push(url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    const port = await freePort();
    proxy.listen(port, "127.0.0.1");
    onTestFinished(() => proxy.close());
    const { line, mirror } = await download({ [variable]: `http://me:secret@127.0.0.1:${port}` });
    expect(asked).toEqual([mirror]);
    expect(line).toMatch(/could not be fetched through the proxy/);
    expect(line).not.toContain("secret");
  });

  it("names the variable where there is no way out", async () => {
    expect((await download({})).line).toMatch(/set HTTPS_PROXY/);
  });

  it.skipIf(process.getuid?.() !== 0)("says what to run where its folder is another user's", async () => {
    const nobody = 65_534;
    const { line } = await download({}, { uid: nobody, gid: nobody });
    expect(line).toMatch(/electron cannot be written; run `sudo \S*node \S*electron.install\.js` once/);
  });
});
