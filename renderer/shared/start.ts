import { sayBroken, unpack } from "./unpack.js";

// This alone stands in a shared page as plain text. The rest of the code is packed, which makes it a third as large.
unpack("code").then((code) => {
  document.body.append(
    Object.assign(document.createElement("script"), { textContent: new TextDecoder().decode(code) }),
  );
}, sayBroken);
