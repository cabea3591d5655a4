// Fingers and the mouse on a picture. One draws, answers or moves the picture, and two move and zoom it.

import { cornerOf, layouts, panBy, zoomBy } from "./camera.js";
import { isSecondTap } from "./controls.js";
import { redraw } from "./dom.js";
import { isSameSpot } from "./marks.js";
import { look } from "./settings.js";
import { send, shownView } from "./source.js";

const A_TAP = 8; // pixels that a finger may move, and still only tap
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

let gesture = null;

export function listenToPointers() {
  addEventListener("pointerdown", (event) => {
    const area = event.target.closest(".area");
    if (!area) return;
    if (gesture && !event.isPrimary) gesture.addAFinger(event);
    else gesture = new Gesture(area, event);
    redraw();
  });
  addEventListener("pointermove", (event) => {
    if (gesture) gesture.move(event);
    if (gesture || (event.pointerType === "mouse" && point(event))) redraw();
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    addEventListener(ending, (event) => {
      if (!gesture) return;
      if (gesture.lift(event)) gesture = null;
      redraw();
    });
  }
  // A click gives the picture no focus, since the arrow keys would then stop stepping.
  // A quick stroke is no fling either, since the browser would then ignore the next tap.
  for (const name of ["mousedown", "contextmenu", "touchstart"]) {
    addEventListener(name, (event) => event.target.closest(".area") && event.preventDefault(), {
      passive: false,
    });
  }
  addEventListener("wheel", turnTheWheel, { passive: false });
}

/** Where an event is: in the room, and in the picture. */
function placeOf(event, area) {
  const [room, layout] = [area.getBoundingClientRect(), layouts[area.dataset.side]];
  const [inRoom, corner] = [{ x: event.clientX - room.left, y: event.clientY - room.top }, cornerOf(layout)];
  return { layout, inRoom, corner, inPicture: { x: inRoom.x - corner.x, y: inRoom.y - corner.y } };
}

/** Notes the spot under the mouse, in a picture or in the queue. Returns whether it has changed. */
function point(event) {
  const [area, chip] = [".area", "[data-spot]"].map((selector) => event.target.closest?.(selector));
  const place = area && placeOf(event, area);
  const spot = place ? place.layout.spotAt(place.inPicture) : chip && JSON.parse(chip.dataset.spot);
  const hasChanged = (spot || look.pointed) && !isSameSpot(spot, look.pointed);
  look.pointed = spot;
  return hasChanged;
}

/** A pinch on a touchpad comes as the wheel with Ctrl. In a frame, the plain wheel is left to the page around. */
function turnTheWheel(event) {
  const area = event.target.closest(".area");
  if (!area || (!event.ctrlKey && self !== top)) return;
  const { layout, inRoom } = placeOf(event, area);
  zoomBy(layout, 1.25 ** -Math.max(-1, Math.min(event.deltaY / (event.ctrlKey ? 15 : 100), 1)), inRoom);
  event.preventDefault();
  redraw();
}

class Gesture {
  #fingers = new Map(); // where each is in the room
  #pen = null; // while a stroke is wanted
  #isDrawing = false;
  #isATap = true;

  constructor(area, event) {
    const view = shownView();
    const first = placeOf(event, area);
    Object.assign(this, { area, first, erases: event.button === RIGHT_BUTTON });
    this.#fingers.set(event.pointerId, first.inRoom);
    if (view.clicking === "draws" && event.button !== MIDDLE_BUTTON && view.controls.erase?.is_enabled) {
      const holdsPins = !(this.erases || view.controls.erase.is_checked);
      this.#pen = first.layout.penAt(first.inPicture, holdsPins ? view.sides[area.dataset.side].pins : []);
    }
    document.activeElement.blur();
    Object.assign(look, { cursor: null, pointed: null });
    if (event.pointerType === "mouse") this.#press(); // a finger waits, since a second one may follow
  }

  addAFinger(event) {
    this.#fingers.set(event.pointerId, placeOf(event, this.area).inRoom);
    this.#release();
    this.#isATap = false;
  }

  move(event) {
    const before = this.#fingers.get(event.pointerId);
    if (!before) return;
    const { layout, inRoom } = placeOf(event, this.area);
    this.#isATap &&= distance(inRoom, this.first.inRoom) < A_TAP;
    if (this.#isATap && !this.#isDrawing) return;
    this.#fingers.set(event.pointerId, inRoom);
    if (this.#pen) {
      this.#press();
      // A stroke keeps to the layout that it began on, even if a board is added meanwhile.
      send("drag", ...this.#pen({ x: inRoom.x - this.first.corner.x, y: inRoom.y - this.first.corner.y }));
      return;
    }
    const count = this.#fingers.size;
    panBy(layout, (inRoom.x - before.x) / count, (inRoom.y - before.y) / count);
    const other = [...this.#fingers.values()].find((finger) => finger !== inRoom);
    if (other)
      zoomBy(layout, distance(inRoom, other) / Math.max(1, distance(before, other)), between(inRoom, other));
  }

  /** Returns whether the gesture is over. */
  lift(event) {
    if (this.#isATap && event.type === "pointerup") this.#tap(event);
    this.#release();
    this.#fingers.delete(event.pointerId);
    return this.#fingers.size === 0;
  }

  #tap(event) {
    const spot = this.first.layout.spotAt(this.first.inPicture);
    if (shownView().clicking !== "picks") this.#press();
    else if (!isSecondTap(event) && spot) send("pick", spot.cell, spot.state);
  }

  #press() {
    if (!this.#pen || this.#isDrawing) return;
    send(this.erases ? "press_to_erase" : "press", ...this.#pen(this.first.inPicture));
    this.#isDrawing = true;
  }

  #release() {
    if (this.#isDrawing) send("release");
    [this.#pen, this.#isDrawing] = [null, false];
  }
}

function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function between(one, other) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
