// The timeline's controls: playing, scrubbing and stepping.

const MARK_WIDTH = 3;
let playing = false;
let frameRequest = 0;

/** A bar for the firings of each moment, and a red one where something went wrong. */
function drawMarks() {
  const {pen, width, height} = freshCanvas("marks");
  const counts = new Array(Math.floor(width / MARK_WIDTH)).fill(0);
  const failed = new Set();
  /** @param {number} time */
  const barAt = (time) =>
    Math.round(Math.max(time - timeline.start, 0) / Math.max(timeline.end - timeline.start, 1) * (counts.length - 1));
  for (const number of firings()) {
    counts[barAt(timeOfLine(number))]++;
    if (lineAt(number).kind === "error") failed.add(barAt(timeOfLine(number)));
  }
  for (const {time} of timeline.notices) if (time !== undefined) failed.add(barAt(time));
  const most = Math.max(2, ...counts);
  const [plain, red] = ["action", "no"].map(themeColor);
  counts.forEach((count, bar) => {
    const size = failed.has(bar) ? height : height * Math.log1p(count) / Math.log1p(most);
    pen.fillStyle = failed.has(bar) ? red : plain;
    pen.fillRect(bar * MARK_WIDTH, height - size, MARK_WIDTH - 1, size);
  });
}

/**
 * @param {number} time
 * @param {() => void} [follow] brings the list beside the map to that time
 */
function seek(time, follow = followStory) {
  shown.time = Math.round(Math.min(Math.max(time, timeline.start), timeline.end));
  drawGround();
  inputById("time").value = String(shown.time);
  inputById("time").setAttribute("aria-valuetext", clockText(shown.time));
  byId("clock").replaceChildren(clockText(shown.time), make("span", "faint", ` / ${clockText(timeline.end)}`));
  showCard();
  follow();
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  playing = wanted;
  byId("play").setAttribute("aria-pressed", String(playing));
  cancelAnimationFrame(frameRequest);
  if (!playing) return;
  if (shown.time >= timeline.end) seek(timeline.start);
  let before = performance.now();
  const step = () => {
    const now = performance.now();
    seek(shown.time + (now - before) * Number(inputById("speed").value), followStorySoon);
    before = now;
    if (shown.time >= timeline.end) setPlaying(false);
    else frameRequest = requestAnimationFrame(step);
  };
  frameRequest = requestAnimationFrame(step);
}

/** @param {number} number */
function chooseLine(number) {
  const line = lineAt(number);
  const cause = line.cause >= 0 ? lineAt(line.cause) : line;
  const about = [line.self, line.unit, cause.self, cause.unit].find((unit) => unit >= 0);
  Object.assign(shown, {line: number, time: line.time});
  // One who follows a unit keeps to it.
  if (shown.follows) return;
  if (line.player) Object.assign(shown, {unit: -1, player: line.player});
  else if (about !== undefined) Object.assign(shown, {unit: about, player: 0});
  if (about !== undefined) bringIntoSight(timeline.units[about], line.time);
}

/** @param {number} step 1 or -1 */
function stepLine(step) {
  const place = storyPlace();
  const passed = step < 0 && storyLines[place] !== shown.line;
  const line = storyLines[passed ? place : place + step];
  if (line !== undefined) navigate(`#line/${line}`, true);
}

/** @param {string} key */
function pressInPlayer(key) {
  if (key === " ") setPlaying(!playing);
  else if (key === "," || key === ".") stepLine(key === "." ? 1 : -1);
  else if (key === "ArrowLeft" || key === "ArrowRight") seek(shown.time + (key === "ArrowRight" ? 1000 : -1000));
  else if (key === "f") setFollowing(!shown.follows);
  else if (key === "Escape") chooseHolder(-1, 0);
  else return false;
  return true;
}

function startPlayer() {
  byId("story").hidden = byId("controls").hidden = !data.timeline;
  inputById("time").min = String(timeline.start);
  inputById("time").max = String(timeline.end);
  inputById("time").oninput = () => seek(Number(inputById("time").value), followStorySoon);
  byId("play").onclick = () => setPlaying(!playing);
  byId("previous").onclick = () => stepLine(-1);
  byId("next").onclick = () => stepLine(1);
  byId("narrow").oninput = () => chooseStory(storyKind);
  for (const kind of Object.keys(STORIES)) byId(`show-${kind}`).onclick = () => chooseStory(kind);
  new ResizeObserver(drawMarks).observe(byId("marks"));
}
