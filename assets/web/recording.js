// Unpacking what mazeviz recorded. mazeviz/web_page/patches.py is the other half.

const packed = JSON.parse(document.getElementById("packed").textContent);

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** The title, the words, and the lessons or how the one search opens. */
export const contents = await unpack(packed[0]);

export async function loadRecording(number) {
  const recording = await unpack(packed[number + 1]);
  let frame = {};
  const frames = recording.frames.map((patch) => {
    frame = patched(frame, patch);
    return frame;
  });
  return { ...recording, frames };
}

/** The old value is left as it is, and shares with the new one all that did not change. */
function patched(old, patch) {
  if (Array.isArray(patch)) {
    const [start, removed, ...added] = patch;
    const list = old ?? [];
    return [...list.slice(0, start), ...added, ...list.slice(start + removed)];
  }
  if (patch === null || typeof patch !== "object") return patch;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const key in patch) copy[key] = patched(copy[key], patch[key]);
  return copy;
}
