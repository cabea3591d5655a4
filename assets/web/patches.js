// mazeviz/web_page/patches.py is the other half.

/** The old value is left as it is, and shares with the new one all that did not change. */
export function patched(old, patch) {
  if (patch === null || typeof patch !== "object" || Array.isArray(patch)) return patch;
  const copy = Array.isArray(old) ? [...old] : typeof old === "object" ? { ...old } : {};
  for (const key in patch) copy[key] = patched(copy[key], patch[key]);
  return copy;
}
