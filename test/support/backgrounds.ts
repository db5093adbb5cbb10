import { once } from "node:events";
import { createServer } from "node:http";
import { PNG } from "pngjs";
import { onTestFinished } from "vitest";

/** `colorAt` gives red, green and blue for the centre of a pixel. */
export function pngOf(width, height, colorAt = () => [128, 128, 128]) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.set([...colorAt((at % width) + 0.5, Math.floor(at / width) + 0.5), 255], 4 * at);
  return PNG.sync.write(png);
}

/** The centroid of the pixels that are close to a pure colour, such as [1, 0, 0]. */
export function centroidOf({ data, width }, color) {
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if (!color.every((on, channel) => (on ? data[4 * at + channel] > 170 : data[4 * at + channel] < 85))) continue;
    [x, y, count] = [x + (at % width) + 0.5, y + Math.floor(at / width) + 0.5, count + 1];
  }
  return [x / count, y / count];
}

/** On loopback, for one test. `answer` is given the response and the tile's z, x and y. */
export async function startTileServer(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    answer(response, ...request.url.match(/\d+/g).map(Number));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { requests, close, template: `http://127.0.0.1:${server.address().port}/{z}/{x}/{y}.png?key=SECRET` };
}
