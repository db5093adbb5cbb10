/** The bytes of one of the page's packed elements. */
export async function unpack(id: string): Promise<ArrayBuffer> {
  const element = document.getElementById(id)!;
  const text = atob(element.textContent);
  element.remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export function sayBroken(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const text = `This page cannot be shown. Its file may be cut short, or the browser older than 2024, or without WebGL 2: ${cause}`;
  document
    .getElementById("panels")!
    .replaceChildren(Object.assign(document.createElement("p"), { className: "panel welcome", textContent: text }));
}
