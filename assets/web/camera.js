// Which part of a picture is in view. Two searches share one camera.

import { clamp } from "./marks.js";

const MOST_ZOOM = 60;

export const camera = {
  zoom: 1,
  hasZoomed: false, // from then on, its buttons are on the screen
  middle: { x: 0.5, y: 0.5 }, // the shares of the picture's width and height at the middle of the room
  room: { width: 300, height: 200, rem: 16 }, // that the page leaves for a picture, in pixels
};

/** How each side's picture was last laid out. Each is a Boards or a Dots, which have the same methods. */
export const layouts = [];

export function showTheWhole() {
  Object.assign(camera, { zoom: 1, middle: { x: 0.5, y: 0.5 } });
}

/** Where the picture's corner is in the room. One that is smaller than the room is in its middle. */
export function cornerOf(picture) {
  const along = (length, room, share) =>
    length <= room ? (room - length) / 2 : clamp(room / 2 - share * length, room - length, 0);
  const { room, middle } = camera;
  return { x: along(picture.width, room.width, middle.x), y: along(picture.height, room.height, middle.y) };
}

export function panBy(picture, right, down) {
  const [{ x, y }, { room }] = [cornerOf(picture), camera];
  camera.middle = {
    x: (room.width / 2 - x - right) / picture.width,
    y: (room.height / 2 - y - down) / picture.height,
  };
}

/** What is under the point stays there. */
export function zoomBy(picture, wanted, point = { x: camera.room.width / 2, y: camera.room.height / 2 }) {
  const factor = clamp(camera.zoom * wanted, 1, MOST_ZOOM) / camera.zoom;
  const share = 1 - 1 / factor;
  panBy(picture, share * (camera.room.width / 2 - point.x), share * (camera.room.height / 2 - point.y));
  camera.zoom *= factor;
  camera.hasZoomed ||= factor > 1;
}

export function keepInView(picture, box) {
  const [{ x, y }, { width, height, rem }] = [cornerOf(picture), camera.room];
  const shortfall = (before, after) => Math.min(0, after - rem) - Math.min(0, before - rem);
  const right = shortfall(x + box.x, width - x - box.x - box.width);
  const down = shortfall(y + box.y, height - y - box.y - box.height);
  if (right || down) panBy(picture, right, down);
}
