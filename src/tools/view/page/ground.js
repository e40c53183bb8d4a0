// Draws the map: terrain, regions, paths, points and units.

const PLAYER_COLORS = ["#2f7de1", "#e2504c", "#2aa56b", "#e69a17", "#9a62d9", "#17a6b8", "#dd5fa8", "#8b7355"];
const NO_PLAYER_COLOR = "#8a91a0";
const MOST_LABELS = 150;
const CROWD = 800;
const DEATH_SHOWN_MS = 1500;

let litEntry = -1;

/**
 * @typedef {{x: number, y: number, owner: number, health: number, presence: number, unit: number,
 *   entry: number}} Figure
 * @typedef {{pen: CanvasRenderingContext2D, width: number, height: number, labels: number[][]}} Frame
 */

/** @param {number} player */
function colorOf(player) {
  return player ? PLAYER_COLORS[(player - 1) % PLAYER_COLORS.length] : NO_PLAYER_COLOR;
}

/** One for each unit of the game. It is right from one time until just before another, since most of a crowd rests. */
const castOfGame = once(() => timeline.units.map((_, unit) =>
  ({x: 0, y: 0, owner: 0, health: 1, presence: GONE, unit, entry: -1, drawn: false, from: 0, until: 0})));

/**
 * @param {ReturnType<typeof castOfGame>[0]} figure
 * @param {number} time
 */
function moveFigure(figure, time) {
  const track = timeline.units[figure.unit];
  const state = stateAt(track, time);
  const fading = state !== null && state.presence === GONE && time - state.since <= DEATH_SHOWN_MS;
  figure.drawn = fading || (state !== null && state.presence !== GONE);
  [figure.from, figure.until] = state && state.presence === GONE ? [time, time] : restAround(track, time);
  if (!state || !figure.drawn) return;
  [figure.x, figure.y] = placeAt(track, time);
  figure.owner = state.owner;
  figure.presence = state.presence;
  figure.health = state.maxLife ? state.life / state.maxLife : 1;
}

/** @returns {Figure[]} */
function figuresNow() {
  if (!data.timeline) {
    return data.ground.units.filter(({points}) => points.length).map(({entry, owner, points: [x, y]}) =>
      ({x, y, owner, health: 1, presence: SHOWN, unit: -1, entry}));
  }
  const {time} = shown;
  return castOfGame().filter((figure) => {
    if (time < figure.from || time >= figure.until) moveFigure(figure, time);
    return figure.drawn;
  });
}

/** @param {Figure} figure */
function nameOf({unit, entry}) {
  return unit >= 0 ? unitName(unit) : data.entries[entry].name;
}

/** @param {Figure} figure */
function isChosen({unit, entry}) {
  return unit >= 0 ? unit === shown.unit : entry === litEntry;
}

// == Drawing ==

/**
 * Leaves out a label that would cover another.
 * @param {Frame} frame
 * @param {string} text
 * @param {number[]} at on the screen
 * @param {string} color
 */
function drawLabel({pen, width, height, labels}, text, [x, y], color) {
  if (labels.length >= MOST_LABELS || x < 0 || y < 0 || x > width || y > height) return;
  const reach = pen.measureText(text).width / 2 + 3;
  if (labels.some((other) => Math.abs(other[1] - y) < 13 && Math.abs(other[0] - x) < other[2] + reach)) return;
  labels.push([x, y, reach]);
  pen.fillStyle = color;
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/**
 * @param {{width: number, height: number}} frame
 * @param {Shape} shape
 * @param {boolean} [closed]
 */
function outlineOf(frame, {radius, points}, closed = true) {
  const outline = new Path2D();
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = toScreen(frame, points[at], points[at + 1]);
    if (points.length === 2) outline.arc(x, y, radius * camera.scale, 0, 2 * Math.PI);
    else outline.lineTo(x, y);
  }
  if (closed) outline.closePath();
  return outline;
}

/** The blocked characters of the terrain's rows, in cells from its top left. */
const blockedCells = once(() => {
  const cells = new Path2D();
  (data.ground.terrain ? data.ground.terrain.rows : []).forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) cells.rect(Number(run.index), y, run[0].length, 1);
  });
  return cells;
});

/** @param {Frame} frame */
function drawGrid(frame) {
  const {pen, width, height} = frame;
  const power = 10 ** Math.floor(Math.log10(40 / camera.scale));
  const step = camera.scale * power * ([1, 2, 5].find((times) => times * power * camera.scale >= 40) || 10);
  const [left, top] = toScreen(frame, 0, 0).map((origin) => origin % step);
  pen.fillStyle = themeColor("grid");
  for (let x = left; x < width; x += step) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = top; y < height; y += step) pen.fillRect(0, Math.round(y), width, 1);
}

/** For each edit of the ground, the time when the same shapes are next edited, which hides it. */
const editsHidden = once(() => {
  /** @type {Map<string, number>} */
  const next = new Map();
  return [...timeline.edits].reverse().map(({time, shapes}) => {
    const key = JSON.stringify(shapes);
    const hidden = next.get(key) ?? Infinity;
    next.set(key, time);
    return hidden;
  }).reverse();
});

/**
 * The ground that the game has blocked or cleared so far.
 * @param {Frame} frame
 */
function drawEdits(frame) {
  const {pen} = frame;
  const [land, rock] = ["land", "rock"].map(themeColor);
  timeline.edits.forEach(({time, blocks, shapes}, place) => {
    if (time > shown.time || editsHidden()[place] <= shown.time) return;
    pen.fillStyle = blocks ? rock : land;
    for (const shape of shapes) pen.fill(outlineOf(frame, shape), "evenodd");
  });
}

/** @param {Frame} frame */
function drawTerrain(frame) {
  const {pen} = frame;
  const {terrain} = data.ground;
  const [left, top] = terrain ? toScreen(frame, 0, terrain.height) : [0, 0];
  const [right, bottom] = terrain ? toScreen(frame, terrain.width, 0) : [frame.width, frame.height];
  pen.save();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  pen.fillStyle = themeColor("land");
  pen.fill();
  drawGrid(frame);
  if (terrain) {
    pen.fillStyle = themeColor("rock");
    for (const shape of terrain.shapes) pen.fill(outlineOf(frame, shape), "evenodd");
    // Cells count from the origin, so the top row may reach past the terrain. Reals have four places.
    const rowCount = Math.ceil(Math.round(terrain.height * 1e4) / Math.round(terrain.cell * 1e4));
    const side = terrain.cell * camera.scale;
    pen.save();
    pen.transform(side, 0, 0, side, left, bottom - rowCount * side);
    pen.fill(blockedCells());
    pen.restore();
  }
  drawEdits(frame);
  pen.restore();
}

/** @param {Frame} frame */
function drawPlaces(frame) {
  const {pen} = frame;
  const {regions, paths, points} = data.ground;
  pen.fillStyle = pen.strokeStyle = themeColor("wait");
  for (const {entry, shapes} of regions) {
    pen.lineWidth = entry === litEntry ? 3 : 1.25;
    for (const outline of shapes.map((shape) => outlineOf(frame, shape))) {
      pen.globalAlpha = entry === litEntry ? 0.25 : 0.1;
      pen.fill(outline, "evenodd");
      pen.globalAlpha = 0.7;
      pen.stroke(outline);
    }
  }
  pen.fillStyle = pen.strokeStyle = themeColor("event");
  pen.setLineDash([6, 5]);
  for (const path of paths) {
    pen.lineWidth = path.entry === litEntry ? 4 : 1.5;
    pen.globalAlpha = path.entry === litEntry ? 0.9 : 0.45;
    pen.stroke(outlineOf(frame, {radius: 0, points: path.points}, false));
    pen.globalAlpha = 0.9;
    for (let at = 0; at < path.points.length; at += 2) {
      pen.fill(outlineOf(frame, {radius: (at ? 2 : 3.5) / camera.scale, points: path.points.slice(at, at + 2)}));
    }
  }
  pen.setLineDash([]);
  pen.globalAlpha = 1;
  pen.fillStyle = themeColor("test");
  for (const point of points) {
    const [x, y] = toScreen(frame, point.points[0], point.points[1]);
    const size = point.entry === litEntry ? 9 : 4.5;
    pen.fill(new Path2D(`M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`));
  }
}

/**
 * Where the chosen unit has been in the last seconds, and where it will go in the next.
 * @param {Frame} frame
 */
function drawTrail(frame) {
  const {pen} = frame;
  const track = timeline.units[shown.unit];
  if (!track || !track.path.length) return;
  pen.strokeStyle = themeColor("faint");
  pen.lineWidth = 2;
  for (const step of [-100, 100]) {
    const points = Array.from({length: 80}, (_, count) => placeAt(track, shown.time + count * step)).flat();
    pen.setLineDash(step > 0 ? [2, 5] : []);
    pen.stroke(outlineOf(frame, {radius: 0, points}, false));
  }
  pen.setLineDash([]);
}

const crowdCanvas = document.createElement("canvas");
let crowdImage = new ImageData(1, 1);

/**
 * A color as the four bytes of a pixel.
 * @param {string} color
 */
function pixelOf(color) {
  return new Uint32Array(Uint8Array.of(...[1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)), 255).buffer)[0];
}

/**
 * Squares that are written straight into an image are by far the quickest to draw. The smallest side lies on top.
 * @param {Frame} frame
 * @param {Figure[]} figures
 * @param {number} radius
 */
function drawCrowd(frame, figures, radius) {
  const {pen, width, height} = frame;
  if (crowdImage.width !== width || crowdImage.height !== height) {
    crowdImage = new ImageData(width, height);
    Object.assign(crowdCanvas, {width, height});
  }
  const pixels = new Uint32Array(crowdImage.data.buffer).fill(0);
  /** @type {Map<number, Figure[]>} */
  const sides = new Map();
  for (const figure of figures) if (figure.presence !== GONE) addTo(sides, figure.owner, figure);
  const [left, top] = toScreen(frame, 0, 0).map((origin) => origin - radius);
  for (const side of [...sides.values()].sort((a, b) => b.length - a.length)) {
    const size = Math.round(2 * radius) + Number(side.length < CROWD / 2);
    const pixel = pixelOf(colorOf(side[0].owner));
    for (const {x, y} of side) {
      const across = Math.round(left + x * camera.scale);
      const down = Math.round(top - y * camera.scale);
      for (let row = Math.max(down, 0); row < Math.min(down + size, height); row++) {
        for (let at = Math.max(across, 0); at < Math.min(across + size, width); at++) pixels[row * width + at] = pixel;
      }
    }
  }
  /** @type {CanvasRenderingContext2D} */ (crowdCanvas.getContext("2d")).putImageData(crowdImage, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(crowdCanvas, 0, 0);
}

/**
 * @param {Frame} frame
 * @param {Figure[]} figures that are in sight
 * @param {number} radius
 */
function drawFigures(frame, figures, radius) {
  const {pen} = frame;
  const [land, ink, rock, good, bad] = ["land", "ink", "rock", "yes", "no"].map(themeColor);
  for (const figure of figures) {
    const [x, y] = toScreen(frame, figure.x, figure.y);
    const chosen = isChosen(figure);
    pen.fillStyle = colorOf(figure.owner);
    pen.globalAlpha = figure.presence === HIDDEN || figure.presence === GONE ? 0.35 : 1;
    if (figure.presence === GONE) {
      pen.fillText("✕", x, y);
    } else {
      pen.beginPath();
      pen.arc(x, y, chosen ? Math.max(radius + 1, 6) : radius, 0, 2 * Math.PI);
      pen.fill();
      pen.strokeStyle = chosen ? ink : land;
      pen.lineWidth = chosen ? 2.5 : 1.25;
      pen.stroke();
    }
    if (figure.health < 1) {
      pen.fillStyle = rock;
      pen.fillRect(x - radius - 3, y - radius - 7, 2 * radius + 6, 3);
      pen.fillStyle = figure.health > 0.35 ? good : bad;
      pen.fillRect(x - radius - 3, y - radius - 7, (2 * radius + 6) * figure.health, 3);
    }
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Frame} frame
 * @param {Figure[]} figures
 * @param {number} radius
 */
function drawNames(frame, figures, radius) {
  const {regions, paths, points} = data.ground;
  const [ink, regionColor, pathColor, pointColor] = ["ink", "wait", "event", "test"].map(themeColor);
  /** @type {(name: string, place: number[], down: number, color: string) => void} */
  const label = (name, place, down, color) => {
    const [x, y] = toScreen(frame, place[0], place[1]);
    drawLabel(frame, name, [x, y + down], color);
  };
  Object.assign(frame.pen, {lineWidth: 3, lineJoin: "round", strokeStyle: themeColor("land")});
  /** @param {Figure} figure */
  const isClearBelow = ({x, y}) => !figures.some((other) =>
    Math.abs(other.x - x) * camera.scale < 30 && Math.abs((y - other.y) * camera.scale - radius - 10) < radius + 5);
  const chosen = figures.filter(isChosen);
  const placed = figures.length > MOST_LABELS ? [] :
    figures.filter((figure) => figure.presence !== GONE && !nameOf(figure).includes("#") && isClearBelow(figure));
  for (const figure of [...chosen, ...placed]) label(nameOf(figure), [figure.x, figure.y], radius + 10, ink);
  for (const {entry, shapes: [{radius: reach, points: corners}]} of regions) {
    const [xs, ys] = [0, 1].map((axis) => corners.filter((_, at) => at % 2 === axis).sort((a, b) => a - b));
    const [left, right, top] = [xs[0] - reach, xs[xs.length - 1] + reach, ys[ys.length - 1] + reach];
    if ((right - left) * camera.scale > 16) label(data.entries[entry].name, [(left + right) / 2, top], -8, regionColor);
  }
  for (const point of points) label(data.entries[point.entry].name, point.points, -13, pointColor);
  for (const path of paths) {
    const [x, y, nextX = x, nextY = y] = path.points;
    label(data.entries[path.entry].name, [(x + nextX) / 2, (y + nextY) / 2], -9, pathColor);
  }
}

function drawGround() {
  const frame = {...freshCanvas("ground"), labels: []};
  if (!frame.width || !frame.height) return;
  if (!camera.moved) fitCamera(-1);
  const followed = shown.follows ? timeline.units[shown.unit] : undefined;
  if (followed && followed.path.length) [camera.x, camera.y] = placeAt(followed, shown.time);
  rememberSoon();
  Object.assign(frame.pen, {font: "500 11.5px system-ui, sans-serif", textAlign: "center", textBaseline: "middle"});
  const [across, down] = [frame.width, frame.height].map((pixels) => (pixels / 2 + 20) / camera.scale);
  const figures = figuresNow().filter(({x, y}) => Math.abs(x - camera.x) < across && Math.abs(y - camera.y) < down);
  const crowded = figures.length > CROWD;
  const [smallest, largest] = crowded ? [1, 2.5] : [4, 8];
  const radius = Math.min(Math.max(camera.scale * 0.4, smallest), largest);
  drawTerrain(frame);
  drawPlaces(frame);
  drawTrail(frame);
  if (crowded) drawCrowd(frame, figures, radius);
  drawNames(frame, figures, radius);
  if (!crowded) drawFigures(frame, figures, radius);
  drawFigures(frame, figures.filter(isChosen), radius);
}

function showLegend() {
  const players = data.timeline ? timeline.players :
    data.entries.filter(({kind}) => kind === "player").map(({name}) => name);
  byId("legend").replaceChildren(...players.slice(0, 2 * PLAYER_COLORS.length).flatMap((name, place) => {
    const dot = make("i", "dot");
    dot.style.background = colorOf(place + 1);
    // A player that was removed before the recording began has no name.
    if (!name) return [];
    return [data.timeline ? makeLink(addressOfHolder({name, unit: -1}), "", dot, name) : make("span", "", dot, name)];
  }));
  const unplaced = data.timeline ? 0 : data.ground.units.filter(({points}) => !points.length).length;
  if (unplaced) byId("legend").append(make("span", "faint", say("Placed at random, and not drawn: {}", unplaced)));
}
