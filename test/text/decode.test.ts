import { describe, expect, test } from "vitest";
import { decodeHead, decodeText, lineBatches, parseXml } from "../../src/text/index.js";
import { sourceOf } from "../support/frames.js";

const NAME = "Käfer – 5 €";
/** From the code page's table: the dash is 0x96 and the euro 0x80, where Latin-1 has control characters. */
const windows1252 = (text) => Buffer.from(text.replaceAll("–", "\x96").replaceAll("€", "\x80"), "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE", utf16],
  ["UTF-16 LE with a mark", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16 BE", (text) => utf16(text).swap16()],
  ["UTF-16 BE with a mark", (text) => utf16(`\ufeff${text}`).swap16()],
  ["Windows-1252", windows1252],
])("%s", (_, encode) => {
  const text = `name\n${NAME}\nCafé`;

  test("whole", () => expect(decodeText(encode(text))).toBe(text));

  test("a byte at a time", async () => {
    const lines = [];
    for await (const batch of lineBatches(sourceOf(encode(text), 1).chunks())) lines.push(...batch.lines);
    expect(lines).toEqual(text.split("\n"));
  });

  test("a head that is cut inside a character", () => {
    expect(decodeHead(encode(text).subarray(0, -1))).toContain(NAME);
  });

  test("as XML of several megabytes, in which a piece may end anywhere", () => {
    const long = "€".repeat(1_200_000);
    const root = parseXml(encode(`<net id="${NAME}" long="${long}" last="${NAME}"/>`));
    expect([root.text("id"), root.text("last"), root.text("long") === long]).toEqual([NAME, NAME, true]);
  });
});
