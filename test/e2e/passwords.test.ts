import { existsSync, readFileSync } from "node:fs";
import { Server } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { brokerAddress, Subscriber } from "../../src/mqtt/index.js";
import { drawnVehicles, usePages, waitFor } from "../support/browser.js";
import {
  mosquittoPub,
  roadstage as roadstageCommand,
  runOrFail,
  startMosquitto,
  startViewer,
  until,
} from "../support/processes.js";
import { lacks, ROOT, temporaryFolder } from "../support/programs.js";
import { copyHill } from "../support/sumo.js";

const folder = temporaryFolder();
const openPage = usePages();
const RUN = join(ROOT, "test", "fixtures", "formats", "said.jsonl");
/** Every part of it has "zq", so that any part that is printed shows. */
const PASSWORD = "1zq@2zq#3zq/4zq?5zq:6zq% 7zq://8zq";

async function lockedBroker(password = PASSWORD) {
  const file = join(folder, "passwords");
  await runOrFail("mosquitto_passwd", ["-b", "-c", file, "me", password]);
  return startMosquitto(folder, { settings: [`password_file ${file}`] });
}

it.each([
  ["mqtt://me:a@b@host:1884", "mqtt://host:1884", "me", "a@b"],
  ["mqtt://me:12#b@host", "mqtt://host", "me", "12#b"],
  ["mqtts://me:12/b@[::1]:8883", "mqtts://[::1]:8883", "me", "12/b"],
  ["wss://me:a?b:c d@host/mqtt", "wss://host/mqtt", "me", "a?b:c d"],
  ["me@home.example:a://b@host", "mqtt://host", "me@home.example", "a://b"],
  ["ws://host/rooms/a@b", "ws://host/rooms/a@b", undefined, undefined],
])("%s has its password apart from its host", (text, url, username, password) => {
  expect(brokerAddress(text)).toEqual({ url, username, password });
});

it.each([
  ["as a file", [`mqtt://me:${PASSWORD}@127.0.0.1`]],
  ["after an unknown flag", [`--mqt=mqtt://me:${PASSWORD}@127.0.0.1`]],
  ["with no scheme, as a port", ["--broker-port", `me:${PASSWORD}@127.0.0.1`]],
  ["with an unknown scheme", ["--mqtt", `http://me:${PASSWORD}@127.0.0.1`]],
  ["split by the shell", ["--mqtt", "mqtt://me:1zq", "2zq", "3zq@127.0.0.1"]],
  ["with a stack trace", ["--verbose", `mqtt://me:${PASSWORD}@127.0.0.1`]],
])("a password %s is not printed", async (_, words) => {
  const { status, stdout, stderr } = await roadstageCommand(["--serve", "--broker-port", 0, ...words]);
  expect([status > 0, stderr]).toEqual([true, expect.stringMatching(/error/i)]);
  expect(stdout + stderr).not.toContain("zq");
});

describe.skipIf(lacks("mosquitto", "mosquitto_passwd", "mosquitto_pub"))("a broker", () => {
  it("takes an unescaped password from the URL, and a wrong one is not printed", async () => {
    const { port } = await lockedBroker();
    const publish = (password) =>
      roadstageCommand(["publish", RUN, "--speed", "max", "--mqtt", `mqtt://me:${password}@127.0.0.1:${port}`]);
    const [right, wrong] = [await publish(PASSWORD), await publish(`${PASSWORD}!`)];
    expect([right.status, wrong.status]).toEqual([0, 1]);
    expect(wrong.stderr).toContain(`at mqtt://127.0.0.1:${port}: it refused the user name or password`);
    expect(right.stdout + right.stderr + wrong.stdout + wrong.stderr).not.toContain("zq");
  });

  it("that wants a password stops `record`, which would else miss its players", async () => {
    const { port } = await lockedBroker();
    expect(await roadstageCommand(["record", join(folder, "none.mcap"), "--broker-port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/wants a user name and password.*ROADSTAGE_MQTT_PASSWORD/),
    });
  });

  it("is never bound in front of, at the start or when it has only dropped us", async () => {
    const broker = await startMosquitto(folder);
    // Linux refuses such a bind, where Windows and macOS allow it. So the attempt is what counts.
    const listen = vi.spyOn(Server.prototype, "listen");
    onTestFinished(() => listen.mockRestore());
    const news = [];
    const subscriber = await Subscriber.start({ brokerPort: broker.port, onBroker: (text) => news.push(text) }, {});
    onTestFinished(() => subscriber.close());
    // A broker drops a client when another comes with its id.
    const [, id] = await broker.says(/ as (roadstage-[\w-]+)/);
    await mosquittoPub(broker.port, "other", "", "-i", id);
    await until(() => news.some((text) => text.endsWith("again") && text.startsWith("connected")));
    expect(listen).not.toHaveBeenCalled();
    await broker.stop();
    await until(() => subscriber.isEmbedded);
    expect(listen).toHaveBeenCalledWith(broker.port, "127.0.0.1", expect.anything());
  });

  describe.skipIf(lacks("chromium", "sumo"))("on the viewer's port that wants a password", () => {
    it("does not stop a replay, and players are told where to go", async () => {
      const broker = await lockedBroker();
      const viewer = await startViewer([RUN, "--broker-port", broker.port]);
      const [, port] = await viewer.says(/wants a user name and password.*--broker-port (\d+)/);
      const page = await openPage(viewer.url);
      await waitFor(page, () => roadstage.scene.count > 0);
      await page.getByText(/wants a user name and password/).waitFor();
      await mosquittoPub(port, "roadstage/p/updates", { name: "a", position: [0, 0] });
      await waitFor(page, () => roadstage.state.value.setAside.some(({ title }) => title === "p"));
    });

    it("does not stop SUMO, which runs on while the user logs in by the form", async () => {
      // Nothing is unescaped or trimmed in a field of its own.
      const password = ` ${PASSWORD}%40 `;
      const broker = await lockedBroker(password);
      const home = join(folder, "home");
      const config = copyHill(join(folder, "hill"));
      const viewer = await startViewer([config, "--broker-port", broker.port], { env: { ROADSTAGE_HOME: home } });
      const page = await openPage(viewer.url);
      await until(async () => Object.keys(await drawnVehicles(page)).length > 0);

      await page.keyboard.press("o");
      const form = page.getByRole("form", { name: "Broker" });
      const logIn = async (typed) => {
        await form.getByLabel("Address").fill(`127.0.0.1:${broker.port}`);
        await form.getByLabel("User name").fill("me");
        await form.getByLabel("Password").fill(typed);
        await form.getByRole("button", { name: "Connect" }).click();
      };
      await logIn("wrong zq");
      await page.getByText(`The broker at ${broker.mqtt} refused the user name or password`).waitFor();
      expect(await form.getByLabel("Password").getAttribute("type")).toBe("password");
      await logIn(password);
      await page.getByText(`Listening on ${broker.mqtt}.`).waitFor();
      expect(await form.getByLabel("Password").inputValue()).toBe("");

      const end = await page.evaluate(() => roadstage.state.value.range.end);
      await waitFor(page, (before) => roadstage.state.value.range.end > before + 2, end);
      await mosquittoPub(
        broker.port,
        "roadstage/p/updates",
        { name: "a", position: [0, 0] },
        "-u",
        "me",
        "-P",
        password,
      );
      await waitFor(page, () => roadstage.state.value.players.length === 2);

      const settings = join(home, "settings.json");
      await until(() => existsSync(settings));
      const state = await page.evaluate(() => JSON.stringify(roadstage.state.value));
      expect(state).not.toContain("wants a user name");
      const shown = [viewer.stdout, viewer.stderr, state, await page.content(), readFileSync(settings, "utf8")];
      expect(shown.join()).not.toMatch(/\dzq|wrong zq/);
    });
  });
});
