// Which part of the map is in sight.

/** How much ground is shown round a unit that is sought out, at the most. */
const CLOSE_VIEW = 60;

/** The point in the middle, and the pixels for each unit of length; 0 until the map is first shown. */
const camera = {x: 0, y: 0, scale: 0, moved: false};

/** @param {number} entry or -1 for everything */
function boundsOf(entry) {
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  /** @type {(numbers: number[], radius?: number, width?: number) => void} */
  const include = (numbers, radius = 0, width = 2) => {
    for (let at = width - 2; at < numbers.length; at += width) {
      for (const axis of [0, 1]) {
        box[axis] = Math.min(box[axis], numbers[at + axis] - radius);
        box[axis + 2] = Math.max(box[axis + 2], numbers[at + axis] + radius);
      }
    }
  };
  const {terrain, regions, points, paths, units} = data.ground;
  /** @param {{entry: number}} thing */
  const wanted = (thing) => entry < 0 || thing.entry === entry;
  for (const {shapes} of regions.filter(wanted)) shapes.forEach((shape) => include(shape.points, shape.radius));
  for (const thing of [...points, ...paths, ...units].filter(wanted)) include(thing.points);
  if (entry < 0 && terrain) return [0, 0, terrain.width, terrain.height];
  if (entry < 0) timeline.units.forEach(({path}) => include(path, 0, 3));
  return box[0] <= box[2] ? box : [0, 0, 0, 0];
}

const wholeBounds = once(() => boundsOf(-1));

/** @param {number} entry or -1 for everything */
function fitCamera(entry) {
  const [left, bottom, right, top] = entry < 0 ? wholeBounds() : boundsOf(entry);
  const {clientWidth, clientHeight} = byId("ground");
  const room = entry < 0 ? 0.92 : 0.5;
  const least = 12;
  camera.x = (left + right) / 2;
  camera.y = (bottom + top) / 2;
  camera.scale = room *
    Math.min(clientWidth / Math.max(right - left, least), clientHeight / Math.max(top - bottom, least));
  camera.moved = entry >= 0;
}

/**
 * @param {{width: number, height: number}} frame
 * @param {number} x
 * @param {number} y
 */
function toScreen({width, height}, x, y) {
  return [width / 2 + (x - camera.x) * camera.scale, height / 2 - (y - camera.y) * camera.scale];
}

/** @param {MouseEvent} event */
function toGround({clientX, clientY}) {
  const {left, top, width, height} = byId("ground").getBoundingClientRect();
  const [across, down] = [clientX - left - width / 2, clientY - top - height / 2];
  return [camera.x + across / camera.scale, camera.y - down / camera.scale];
}

/**
 * @param {number} factor
 * @param {number[]} [point] that stays where it is
 */
function zoom(factor, point = [camera.x, camera.y]) {
  const [x, y] = point;
  const scale = Math.min(Math.max(camera.scale * factor, 0.001), 500);
  camera.x = x + (camera.x - x) * camera.scale / scale;
  camera.y = y + (camera.y - y) * camera.scale / scale;
  Object.assign(camera, {scale, moved: true});
  drawGround();
}

/**
 * @param {Track} track
 * @param {number} time
 */
function bringIntoSight(track, time) {
  if (!camera.moved || !track.path.length) return;
  const [x, y] = placeAt(track, time);
  const {clientWidth, clientHeight} = byId("ground");
  const [across, down] = [clientWidth, clientHeight].map((pixels) => 0.4 * pixels / camera.scale);
  if (Math.abs(x - camera.x) > across || Math.abs(y - camera.y) > down) Object.assign(camera, {x, y});
}

/**
 * @param {Track} track
 * @param {number} time
 */
function centerOn(track, time) {
  if (!track.path.length) return;
  const {clientWidth, clientHeight} = byId("ground");
  if (!camera.moved) fitCamera(-1);
  [camera.x, camera.y] = placeAt(track, time);
  camera.scale = Math.max(camera.scale, Math.min(clientWidth, clientHeight) / CLOSE_VIEW);
  camera.moved = true;
}

/**
 * The reader moves the map, and so lets go of any unit.
 * @param {number} x
 * @param {number} y
 */
function pan(x, y) {
  Object.assign(camera, {x: camera.x + x, y: camera.y + y, moved: true});
  setFollowing(false);
}

function showWholeMap() {
  camera.moved = false;
  setFollowing(false);
}
