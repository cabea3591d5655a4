// The whole page is described afresh after every event, and only what differs is changed.
// Text only ever becomes a text node, so it cannot be taken for markup.

const SVG = "http://www.w3.org/2000/svg";
const descriptions = new WeakMap(); // what each element was last made to show
let draw = () => {};

/** Describes an element, as in h("p.note", { id: "first" }, "Some text"). A false child is left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, attributes.class].flat().filter(Boolean).join(" ");
  return { tag, attributes: { ...attributes, class: names || null }, children: children.flat(Infinity) };
}

export function drawWith(drawing) {
  draw = drawing;
}

export function redraw() {
  draw();
}

export function showIn(parent, children) {
  const old = [...parent.childNodes];
  children.forEach((child, at) => {
    const node = child?.tag ? elementFor(child, old[at], parent) : textFor(child, old[at]);
    if (!old[at]) parent.append(node);
    else if (node !== old[at]) old[at].replaceWith(node);
  });
  for (const leftOver of old.slice(children.length)) leftOver.remove();
}

function textFor(child, old) {
  const text = child || child === 0 ? String(child) : "";
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

function elementFor(wanted, old, parent) {
  const shown = descriptions.get(old);
  if (shown === wanted) return old;
  const isKept = shown?.tag === wanted.tag && shown.attributes.name === wanted.attributes.name;
  const space = wanted.tag === "svg" ? SVG : parent.namespaceURI;
  const element = isKept ? old : document.createElementNS(space, wanted.tag);
  const before = isKept ? shown.attributes : {};
  for (const name in { ...before, ...wanted.attributes }) {
    if (before[name] !== wanted.attributes[name]) setAttribute(element, name, wanted.attributes[name]);
  }
  showIn(element, wanted.children);
  descriptions.set(element, wanted);
  return element;
}

function setAttribute(element, name, value) {
  if (name.startsWith("on")) element[name] = value && ((event) => act(() => value(event)));
  else if (name === "value") element.value = value;
  else if (name === "paint") value(element);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Does something, and shows what came of it. */
export async function act(action) {
  const unfinished = action();
  if (unfinished instanceof Promise) await unfinished;
  redraw();
}

/** If a change takes away the focused control, the focus goes to its twin, or else to the nearest task. */
export function keepingTheFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused.isConnected || document.activeElement !== document.body) return;
  const places = [`[name="${CSS.escape(focused.name)}"]`, ".own button", ".lesson .text", "[name=menu]"];
  const within = document.querySelector("dialog[open]") ?? document;
  places
    .map((selector) => within.querySelector(selector))
    .find(Boolean)
    ?.focus();
}

/** A function that works out its answer only once for each object. */
export function remembering(make) {
  const made = new WeakMap();
  return (object, ...rest) => {
    if (!made.has(object)) made.set(object, make(object, ...rest));
    return made.get(object);
  };
}
