// Reads the recorded game: where things stood at any time, and the lines of its trace.

/** @type {Timeline} */
const timeline =
  {start: 0, end: 0, edits: [], players: [], units: [], variables: [], starts: [], heard: 0, lines: [], texts: []};

/** What the player shows. A unit or line of -1 is none. */
const shown = {time: 0, unit: -1, line: -1};

const [GONE, SHOWN, HIDDEN, PAUSED] = [0, 1, 2, 3];
/** As trigmap_trace_kind, after the game's output. */
const LINE_KINDS = ["output", "event", "start", "skip", "action", "effect", "wait", "resume", "end", "error"];
const LINE_WIDTH = 9;
let lineCount = 0;

/** @param {string} packed */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function readTimeline() {
  Object.assign(timeline, typeof data.timeline === "string" ? await unpack(data.timeline) : data.timeline);
  shown.time = timeline.start;
  lineCount = timeline.lines.length / LINE_WIDTH;
}

/** @param {number} text */
function textAt(text) {
  return marked(timeline.texts[text]);
}

/**
 * Where the last record that isn't later than the time begins, among records that start with their times; or below 0.
 * @param {number[]} numbers
 * @param {number} width
 * @param {number} time
 */
function recordAt(numbers, width, time) {
  return lastUpTo(numbers.length / width, (place) => numbers[place * width], time) * width;
}

/**
 * @param {Track} track
 * @param {number} time
 */
function placeAt({path}, time) {
  const at = Math.max(0, recordAt(path, 3, time));
  const next = at + 3 < path.length ? at + 3 : at;
  const part = Math.max(0, time - path[at]) / (path[next] - path[at] || Infinity);
  return [path[at + 1] + (path[next + 1] - path[at + 1]) * part, path[at + 2] + (path[next + 2] - path[at + 2]) * part];
}

/**
 * @param {Track} track
 * @param {number} time
 */
function stateAt({states}, time) {
  const at = recordAt(states, 8, time);
  if (at < 0) return null;
  return {
    since: states[at],
    presence: states[at + 1],
    owner: states[at + 2],
    life: states[at + 3],
    maxLife: states[at + 4],
    orders: states[at + 5],
    phases: states[at + 6],
    type: states[at + 7],
  };
}

/**
 * The times from which and until which a unit stays just as it is at this time; none if it is moving.
 * @param {Track} track
 * @param {number} time
 */
function restAround({path, states}, time) {
  const leg = recordAt(path, 3, time);
  const state = recordAt(states, 8, time);
  const onLeg = leg >= 0 && leg + 3 < path.length;
  if (onLeg && (path[leg + 1] !== path[leg + 4] || path[leg + 2] !== path[leg + 5])) return [time, time];
  const nextLeg = leg + 3 < path.length ? path[leg + 3] : Infinity;
  const nextState = state + 8 < states.length ? states[state + 8] : Infinity;
  return [Math.max(leg < 0 ? -1 : path[leg], state < 0 ? -1 : states[state]), Math.min(nextLeg, nextState)];
}

/** @param {number} number */
function lineAt(number) {
  const {lines} = timeline;
  const at = number * LINE_WIDTH;
  return {
    time: lines[at],
    kind: LINE_KINDS[lines[at + 1] + 1] || "effect",
    cause: lines[at + 2],
    trigger: lines[at + 3],
    unit: lines[at + 4],
    text: lines[at + 5],
    file: lines[at + 6],
    line: lines[at + 7],
    column: lines[at + 8],
  };
}

/** @param {number} number */
function timeOfLine(number) {
  return timeline.lines[number * LINE_WIDTH];
}

const allLines = once(() => Array.from({length: lineCount}, (_, number) => number));

const firings = once(() =>
  allLines().filter((number) => ["start", "output", "error"].includes(lineAt(number).kind)));

/**
 * @param {number[]} numbers
 * @param {"cause"|"trigger"} key
 */
function groupLines(numbers, key) {
  /** @type {Map<number, number[]>} */
  const groups = new Map();
  for (const number of numbers) addTo(groups, lineAt(number)[key], number);
  return groups;
}

const linesByCause = once(() => groupLines(allLines(), "cause"));
const turnsByTrigger = once(() =>
  groupLines(allLines().filter((number) => ["start", "skip", "error"].includes(lineAt(number).kind)), "trigger"));

const sentenceByPlace = once(() => {
  /** @type {Map<string, Sentence>} */
  const sentences = new Map();
  for (const {file, lines} of data.entries) {
    for (const {line, column, text} of lines) sentences.set(`${file}:${line}:${column}`, text);
  }
  return sentences;
});

/**
 * An action is told by its sentence. So is an event with settings, such as a period, and its arguments follow.
 * @param {ReturnType<typeof lineAt>} line
 */
function wordsOfLine({kind, text, file, line, column}) {
  const words = textAt(text);
  if (file < 0 || (kind !== "action" && kind !== "event")) return words;
  const args = words.includes("(") ? ` ${words.slice(words.indexOf("("))}` : "";
  const sentence = sentenceByPlace().get(`${file}:${line}:${column}`);
  if (sentence && kind === "action") return marked(sentence);
  if (sentence && kind === "event" && words === unmarked(words)) return marked(sentence) + args;
  return words;
}

/** @param {number} time */
function clockText(time) {
  const seconds = (time % 60000 / 1000).toFixed(3).padStart(6, "0");
  return `${Math.floor(time / 60000)}:${seconds}`;
}

/**
 * A line of the trace, as a link that chooses it.
 * @param {number} number
 * @param {boolean} [named] with its trigger's name, whatever its kind
 */
function makeLine(number, named = true) {
  const line = lineAt(number);
  const words = make("span", "text");
  const isTurn = ["start", "skip", "end", "resume", "wait"].includes(line.kind);
  if (line.trigger >= 0 && (isTurn || (named && line.kind !== "output"))) {
    words.append(make("span", line.kind === "start" ? "name" : "faint", data.entries[line.trigger].name), " ");
  }
  if (line.unit >= 0 && isTurn) words.append(make("span", "faint", `(${textAt(timeline.units[line.unit].name)})`), " ");
  const isPlainStart = line.kind === "start" && textAt(line.text) === "starts";
  words.append(isPlainStart ? say("starts") : render(wordsOfLine(line), false));
  const link = makeLink(`#line/${number}`, `trace ${line.kind}`, make("time", "", clockText(line.time)),
    make("i", "dot"), words);
  link.title = words.textContent || "";
  return link;
}
