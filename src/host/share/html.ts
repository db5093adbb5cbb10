import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { escaped } from "../../analysis/index.js";
import { packagePath } from "../../files/index.js";

/** The page can reach no address, whatever a run or a model names. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; style-src 'unsafe-inline'; worker-src blob:; " +
  "img-src data: blob:; font-src data:; connect-src data: blob:; base-uri 'none'; form-action 'none'";

const built = (name: string) => readFileSync(packagePath("dist", "share", name));
/** Base64 has no sign that could end its element. */
const packed = (id: string, gzipped: Buffer) =>
  `<script type="text/plain" id="${id}">${gzipped.toString("base64")}</script>`;

/** One file with the page's code, and the run's records in it. */
export function htmlOf(title: string, gzippedRecords: Buffer): string {
  const icon = readFileSync(packagePath("dist", "page", "icon.svg")).toString("base64");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} – Roadstage</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${built("page.css")}</style>
</head>
<body>
<canvas id="scene" aria-label="The 3D scene. Arrow keys move the camera."></canvas>
<div id="panels"><p class="panel welcome" role="status">Opening ${escaped(title)}… If this stays, save the file and open it in a web browser: a preview runs no scripts.</p></div>
${packed("code", built("page.js.gz"))}
${packed("run", gzippedRecords)}
<script>${built("unpack.js")}</script>
</body>
</html>
`;
}

export const gzipped = (parts: readonly Uint8Array[]): Buffer => gzipSync(Buffer.concat(parts));
/** So many bytes of HTML stand for each gzipped one. */
export const BASE64_RATIO = 4 / 3;
