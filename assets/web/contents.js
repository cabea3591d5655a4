// What mazeviz has put in this page: the title, the words, a recording, and for a live page, its settings.

import { unpack } from "./unpack.js";

export const contents = JSON.parse(
  new TextDecoder().decode(await unpack(document.getElementById("contents").textContent)),
);
