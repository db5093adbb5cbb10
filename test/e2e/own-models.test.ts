import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { picture, seek, usePages, waitFor } from "../support/browser.js";
import { fixturePath } from "../support/host.js";
import { car } from "../support/model.js";
import { runOrFail, startViewer } from "../support/processes.js";
import { lacks, temporaryFolder } from "../support/programs.js";

const folder = temporaryFolder();
const openPage = usePages();
const VIEW = { mode: "top", target: [0, 0, 0], distance: 30, azimuth: Math.PI / 2, elevation: Math.PI / 2 };
const green = new PNG({ width: 1, height: 1 });
green.data.set([0, 200, 0, 255]);

/** A car as a model site gives it: `scene.gltf`, its buffer, and a green picture in `textures`. */
async function writeTextured(name, texture) {
  const { json, resources } = await new NodeIO().writeJSON(car(), { basename: "scene" });
  const isKtx2 = texture.endsWith(".ktx2");
  json.images = [{ uri: `textures/${encodeURIComponent(texture)}` }];
  json.textures = [isKtx2 ? { extensions: { KHR_texture_basisu: { source: 0 } } } : { source: 0 }];
  if (isKtx2) json.extensionsUsed = json.extensionsRequired = ["KHR_texture_basisu"];
  json.materials[0].pbrMetallicRoughness = { baseColorTexture: { index: 0 }, metallicFactor: 0 };
  const own = join(folder, name);
  mkdirSync(join(own, "textures"), { recursive: true });
  writeFileSync(join(own, "scene.gltf"), JSON.stringify(json));
  writeFileSync(join(own, "license.txt"), "Free for all");
  for (const [file, bytes] of Object.entries(resources)) writeFileSync(join(own, file), bytes);
  if (isKtx2) copyFileSync(fixturePath("models", texture), join(own, "textures", texture));
  else writeFileSync(join(own, "textures", texture), PNG.sync.write(green));
  return own;
}

/** Shows a blue vehicle of each asset, 4 m apart along y. */
async function show(home, assets) {
  mkdirSync(home, { recursive: true });
  const [table, run] = [join(home, "table.csv"), join(home, "run.jsonl")];
  const rows = assets.map((asset, at) => `row${at},${asset},4,2,1.5,#0000ff`);
  writeFileSync(table, ["name,asset,length,width,height,color", ...rows].join("\n"));
  const vehicles = assets.map((_, at) => ({ name: `row${at}`, position: [0, 4 * at - 4], heading: 0, speed: 5 }));
  writeFileSync(run, [0, 1].map((time) => JSON.stringify({ controller: "lab", time, vehicles })).join("\n"));
  const page = await openPage((await startViewer([run, "--definitions", table])).url);
  await seek(page, 0);
  /** The colour in the middle of each one's top. */
  const tops = async () => {
    await page.evaluate(() => roadstage.stage.assets.loaded());
    const colorAt = await picture(page, VIEW);
    return Promise.all(assets.map((_, at) => colorAt(-0.3, 4 * at - 4, 1.5)));
  };
  return { page, tops };
}

const hueOf = (color) => ["red", "green", "blue"][color.indexOf(Math.max(...color))];

describe.skipIf(lacks("chromium", "python3"))("the user's own models", () => {
  it("are added as a folder or a zip, with PNG or KTX2 textures, and what is missing or broken is named", async () => {
    const home = join(folder, "added");
    const names = ["Roadster", "etc1s", "uastc"];
    const { page, tops } = await show(
      home,
      names.map((name) => `models/${name}/scene.gltf`),
    );
    await page.keyboard.press("g");
    const pick = async (name, path) => {
      const chooser = page.waitForEvent("filechooser");
      await page.getByRole("button", { name }).click();
      await (await chooser).setFiles(path);
    };
    const isListed = (name) =>
      waitFor(page, (asset) => roadstage.state.value.table.models[asset], `models/${name}/scene.gltf`);
    await pick("Add a folder…", await writeTextured("Roadster", "base color.png"));
    await isListed("Roadster");
    expect(readdirSync(join(home, "models", "Roadster")).sort()).toEqual(["scene.bin", "scene.gltf", "textures"]);
    for (const name of names.slice(1)) {
      const own = await writeTextured(name, `green-${name}.ktx2`);
      await runOrFail("python3", [
        "-m",
        "zipfile",
        "-c",
        `${own}.zip`,
        ...readdirSync(own).map((file) => join(own, file)),
      ]);
      await pick("Add a .glb, .gltf or .zip…", `${own}.zip`);
      await isListed(name);
    }
    await expect.poll(async () => (await tops()).map(hueOf), { timeout: 60_000 }).toEqual(["green", "green", "green"]);

    const lacking = await writeTextured("Lacking", "gone.png");
    rmSync(join(lacking, "textures", "gone.png"));
    await pick("Add a folder…", lacking);
    await page.getByText("scene.gltf: it names textures/gone.png, which is not among the files").waitFor();
    expect(existsSync(join(home, "models", "Lacking"))).toBe(false);

    writeFileSync(join(home, "models", "uastc", "textures", "green-uastc.ktx2"), "not a texture");
    await page.getByRole("button", { name: "Refresh" }).click();
    await page.getByText("its picture textures/green-uastc.ktx2 cannot be decoded").waitFor();
  });

  it("take the vehicle's colour on their paint, and a legend's colour as a built-in model does", async () => {
    const home = join(folder, "coloured");
    mkdirSync(home);
    for (const name of ["CarPaint", "steel"]) {
      const document = car();
      document.getRoot().listMaterials()[0].setName(name).setMetallicFactor(0.5).setEmissiveFactor([0.05, 0, 0]);
      await new NodeIO().write(join(home, `${name}.glb`), document);
    }
    const { page, tops } = await show(home, ["CarPaint.glb", "van", "steel.glb"]);
    // So that the file's own materials are drawn.
    await page.evaluate(() => roadstage.stage.setQuality("high"));
    await expect.poll(async () => (await tops()).map(hueOf), { timeout: 60_000 }).toEqual(["blue", "blue", "red"]);
    await page.keyboard.press("h");
    await page.getByLabel("Colour by").selectOption("Speed");
    await waitFor(page, () => roadstage.stage.fleet.colors);
    const [painted, builtIn, unpainted] = await tops();
    for (const color of [painted, unpainted])
      for (const channel of [0, 1, 2]) expect(Math.abs(color[channel] - builtIn[channel])).toBeLessThanOrEqual(3);
  });
});
