// Lets the map be dragged, zoomed and clicked, by mouse, fingers or keys.

const CLICK_REACH = 12;
const KEY_STEP = 60;
const ZOOM_STEP = 1.6;

/**
 * @param {number[]} point
 * @param {number} [reach] in pixels
 */
function figureAt([x, y], reach = CLICK_REACH) {
  const near = figuresNow().map((figure) => ({figure, away: Math.hypot(figure.x - x, figure.y - y) * camera.scale}));
  return near.filter(({away}) => away < reach).sort((a, b) => a.away - b.away).map(({figure}) => figure)[0];
}

/**
 * The entry of the point here, or else of the last region here; or -1.
 * @param {number[]} point
 */
function placeUnder([x, y]) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const size = {width: 0, height: 0};
  const [across, down] = toScreen(size, x, y);
  const found = data.ground.points.find(({points}) => Math.hypot(points[0] - x, points[1] - y) * camera.scale < 8) ||
    [...data.ground.regions].reverse().find(({shapes}) =>
      shapes.some((shape) => pen.isPointInPath(outlineOf(size, shape), across, down, "evenodd")));
  return found ? found.entry : -1;
}

/**
 * @param {number[]} point
 * @param {number} [reach]
 */
function clickGround(point, reach) {
  const figure = figureAt(point, reach);
  const entry = figure ? figure.entry : placeUnder(point);
  if (data.timeline) chooseHolder(figure ? figure.unit : -1, 0);
  else if (entry >= 0) navigate(addressOf(entry));
}

/**
 * Arrows and Enter are the map's only while it has the focus.
 * @param {string} key
 * @param {boolean} hasFocus
 */
function pressOnGround(key, hasFocus) {
  /** @type {Record<string, number[]>} */
  const ways = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1]};
  if (hasFocus && key in ways) pan(ways[key][0] * KEY_STEP / camera.scale, ways[key][1] * KEY_STEP / camera.scale);
  else if (hasFocus && key === "Enter") clickGround([camera.x, camera.y], 2 * KEY_STEP);
  else if (key === "+" || key === "=") zoom(ZOOM_STEP);
  else if (key === "-") zoom(1 / ZOOM_STEP);
  else if (key === "0") showWholeMap();
  else return false;
  return true;
}

function startGround() {
  const canvas = byId("ground");
  /**
   * The point of the ground that each finger, or the mouse, has taken hold of.
   * @type {Map<number, {held: number[], event: PointerEvent}>}
   */
  const presses = new Map();
  let dragged = false;
  // After a click the arrows still move the clock: only Tab gives them to the map.
  canvas.onmousedown = (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  canvas.onpointerdown = (event) => {
    presses.set(event.pointerId, {held: toGround(event), event});
    dragged = presses.size > 1;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const press = presses.get(event.pointerId);
    const [x, y] = toGround(event);
    const figure = press ? null : figureAt([x, y]);
    byId("pointer").textContent = `${figure ? nameOf(figure) : ""} (${x.toFixed(1)}, ${y.toFixed(1)})`;
    canvas.style.cursor = figure ? "pointer" : "";
    if (!press || !(dragged || Math.hypot(press.held[0] - x, press.held[1] - y) * camera.scale > 4)) return;
    dragged = true;
    const other = [...presses.values()].find((each) => each !== press);
    if (other) {
      /** @param {PointerEvent} from */
      const gap = (from) => Math.hypot(from.clientX - other.event.clientX, from.clientY - other.event.clientY) || 1;
      zoom(gap(event) / gap(press.event), toGround(other.event));
      press.held = toGround(event);
    } else {
      pan(press.held[0] - x, press.held[1] - y);
    }
    press.event = event;
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (presses.delete(event.pointerId) && !dragged && event.type === "pointerup") clickGround(toGround(event));
  };
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), toGround(event));
  }, {passive: false});
  byId("zoom-in").onclick = () => zoom(ZOOM_STEP);
  byId("zoom-out").onclick = () => zoom(1 / ZOOM_STEP);
  byId("zoom-fit").onclick = showWholeMap;
  new ResizeObserver(drawGround).observe(canvas);
}
