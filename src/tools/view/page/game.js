// Reads the recorded game: where things stood at any time, and the lines of its trace.

/** @type {Timeline} */
const timeline = {start: 0, end: 0, fromSave: false, notices: [], edits: [], players: [], playerCards: [], units: [],
  variables: [], labels: [], lines: [], places: [], leftOut: 0, cutUnits: [], verdicts: []};

/** What the player shows. A unit or line of -1 is none, and so is a player of 0. */
const shown = {time: 0, unit: -1, player: 0, follows: false, line: -1};

const [GONE, SHOWN, HIDDEN, PAUSED] = [0, 1, 2, 3];
/** As in history.h, and then as trigmap_trace_kind. */
const LINE_KINDS =
  ["switched", "miss", "output", "event", "start", "skip", "action", "effect", "wait", "resume", "end", "error"];
const FIRST_LINE_KIND = -3;
const LINE_WIDTH = 9;
const STATE_WIDTH = 7;
let lineCount = 0;

function readTimeline() {
  const {lines} = Object.assign(timeline, data.timeline);
  shown.time = timeline.start;
  lineCount = lines.length / LINE_WIDTH;
  for (let at = LINE_WIDTH; at < lines.length; at += LINE_WIDTH) lines[at] += lines[at - LINE_WIDTH];
}

/** @param {number} unit */
function unitName(unit) {
  return textAt(timeline.units[unit].name);
}

/** @param {number} player */
function playerName(player) {
  return timeline.players[player - 1];
}

/** @typedef {{name: string, searched: string, unit: number, player: number}} Holder */

/** Every unit and player of the game. */
const holders = once(() => [
  ...timeline.players.map((name, place) => ({name, unit: -1, player: place + 1})),
  ...timeline.units.map((_, unit) => ({name: unitName(unit), unit, player: 0})),
].filter(({name}) => name).map((holder) => ({...holder, searched: searchable([holder.name])})));

/**
 * One whose whole name it is comes first.
 * @param {string} query
 */
function findHolders(query) {
  const terms = termsOf(query);
  const whole = terms.join(" ");
  return holders().filter(({searched}) => terms.every((term) => searched.includes(term)))
    .sort((a, b) => Number(b.searched === whole) - Number(a.searched === whole));
}

/** @param {{name: string, unit: number}} holder */
function addressOfHolder({name, unit}) {
  return `#map?${new URLSearchParams({[unit >= 0 ? "unit" : "player"]: name})}`;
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
  const at = recordAt(states, STATE_WIDTH, time);
  if (at < 0) return null;
  return {
    since: states[at],
    presence: states[at + 1],
    owner: states[at + 2],
    life: states[at + 3],
    maxLife: states[at + 4],
    orders: states[at + 5],
    type: states[at + 6],
  };
}

/**
 * The times from which and until which a unit stays just as it is at this time; none if it is moving.
 * @param {Track} track
 * @param {number} time
 */
function restAround({path, states}, time) {
  const leg = recordAt(path, 3, time);
  const state = recordAt(states, STATE_WIDTH, time);
  const onLeg = leg >= 0 && leg + 3 < path.length;
  if (onLeg && (path[leg + 1] !== path[leg + 4] || path[leg + 2] !== path[leg + 5])) return [time, time];
  const nextLeg = leg + 3 < path.length ? path[leg + 3] : Infinity;
  const nextState = state + STATE_WIDTH < states.length ? states[state + STATE_WIDTH] : Infinity;
  return [Math.max(leg < 0 ? -1 : path[leg], state < 0 ? -1 : states[state]), Math.min(nextLeg, nextState)];
}

/** @param {number} number */
function lineAt(number) {
  const {lines} = timeline;
  const at = number * LINE_WIDTH;
  return {
    time: lines[at],
    kind: LINE_KINDS[lines[at + 1] - FIRST_LINE_KIND] || "effect",
    cause: lines[at + 2] ? number - lines[at + 2] : -1,
    trigger: lines[at + 3],
    self: lines[at + 4],
    player: lines[at + 5],
    unit: lines[at + 6],
    text: lines[at + 7],
    place: lines[at + 8],
  };
}

/** @param {number} number */
function timeOfLine(number) {
  return timeline.lines[number * LINE_WIDTH];
}

const allLines = once(() => Array.from({length: lineCount}, (_, number) => number));

/** @param {string[]} kinds */
function linesOfKinds(kinds) {
  return allLines().filter((number) => kinds.includes(lineAt(number).kind));
}

const firings = once(() => linesOfKinds(["start", "output", "error"]));
const nearMisses = once(() => linesOfKinds(["skip", "miss"]));
/** The near misses that the engine's own trace lacks would drown it. */
const tracedLines = once(() => linesOfKinds(LINE_KINDS.filter((kind) => kind !== "miss")));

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
const turnsByTrigger = once(() => groupLines(linesOfKinds(["start", "skip", "miss", "switched", "error"]), "trigger"));

/** @param {number} time */
function clockText(time) {
  const seconds = (time % 60000 / 1000).toFixed(3).padStart(6, "0");
  return `${Math.floor(time / 60000)}:${seconds}`;
}

/** @param {ReturnType<typeof lineAt>} line */
function holderOfLine({self, player}) {
  return self >= 0 ? `(${unitName(self)})` : player ? `(${playerName(player)})` : "";
}

/**
 * A start or a near miss is told apart from its like by its cause.
 * @param {ReturnType<typeof lineAt>} line
 */
function showsCause({kind, cause}) {
  return cause >= 0 && ["start", "skip", "miss"].includes(kind);
}

/**
 * A line of the trace, as a link that chooses it.
 * @param {number} number
 * @param {"chain"|"list"|"trigger"} where it stands, which tells how much else it must say
 */
function makeLine(number, where) {
  const line = lineAt(number);
  const words = make("span", "text");
  const isTurn = !["event", "action", "effect", "output"].includes(line.kind);
  const isNamed = isTurn || (where === "list" && line.kind !== "output");
  if (line.trigger >= 0 && isNamed && where !== "trigger") {
    words.append(make("span", line.kind === "start" ? "name" : "faint", data.entries[line.trigger].name), " ");
  }
  if (isNamed && holderOfLine(line)) words.append(make("span", "faint", holderOfLine(line)), " ");
  words.append(render(textAt(line.text), false));
  const link = makeLink(`#line/${number}`, `trace ${line.kind}`, make("time", "", clockText(line.time)),
    make("i", "dot"), words);
  link.title = words.textContent || "";
  if (where !== "chain" && showsCause(line)) {
    const cause = `← ${unmarked(textAt(lineAt(line.cause).text))}`;
    (where === "list" ? link : words).append(" ", make("span", "after", cause));
    link.title += ` ${cause}`;
  }
  return link;
}
