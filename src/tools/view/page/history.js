// Beside the map: the firings, the whole trace or the variables; what caused a line; and the chosen unit.

const story = new LongList(byId("story-list"));
const NEAREST_CAUSES = 12;
const MOST_FOLLOWERS = 2000;
const FOLLOW_EVERY_MS = 150;
let followRequest = 0;
/** @typedef {"firings"|"trace"|"variables"} StoryKind */
/** @type {StoryKind} */
let storyKind = "firings";
/**
 * The numbers of the lines that are listed.
 * @type {number[]}
 */
let storyLines = [];

/** @type {Map<string, string>} */
const searchedWords = new Map();

/**
 * @param {number} number
 * @param {string[]} terms
 */
function lineHas(number, terms) {
  const line = lineAt(number);
  const parts = [line.trigger >= 0 ? data.entries[line.trigger].name : "", wordsOfLine(line),
    line.unit >= 0 ? textAt(timeline.units[line.unit].name) : ""];
  for (const part of parts) if (!searchedWords.has(part)) searchedWords.set(part, searchable([part]));
  return terms.every((term) => parts.some((part) => String(searchedWords.get(part)).includes(term)));
}

/** @param {string[]} terms */
function showVariables(terms) {
  const variables = timeline.variables.map(({entry, player, changes}) =>
    ({entry, changes, name: (player ? `${timeline.players[player - 1]}.` : "") + data.entries[entry].name}))
    .filter(({name}) => terms.every((term) => searchable([name]).includes(term)));
  story.show(variables.length,
    (place) => make("div", "variable", linkTo(variables[place].entry, variables[place].name),
      make("span", "text value")),
    (row, place) => {
      const {changes} = variables[place];
      const at = recordAt(changes, 2, shown.time);
      row.title = row.children[1].textContent = at < 0 ? "" : textAt(changes[at + 1]);
      row.classList.toggle("match", at > 0 && shown.time - changes[at] < 1000);
    });
}

/**
 * A firing is told apart from its like by its cause.
 * @param {number} number
 */
function makeStoryLine(number) {
  const row = makeLine(number);
  const {kind, cause} = lineAt(number);
  if (storyKind === "firings" && kind === "start" && cause >= 0) {
    const words = `← ${unmarked(wordsOfLine(lineAt(cause)))}`;
    row.append(make("span", "after", words));
    row.title += ` ${words}`;
  }
  return row;
}

function showStory() {
  const terms = termsOf(inputById("narrow").value);
  // A unit's whole name stands for that unit alone, so that "wolf#1" doesn't find wolf#12.
  const unit = terms.length === 1 ? timeline.units.findIndex(({name}) => searchable([textAt(name)]) === terms[0]) : -1;
  /** @param {number} line */
  const matches = (line) => unit < 0 ? !terms.length || lineHas(line, terms) :
    [line, lineAt(line).cause].some((each) => each >= 0 && lineAt(each).unit === unit);
  storyLines = (storyKind === "trace" ? allLines() : firings()).filter(matches);
  for (const kind of ["firings", "trace", "variables"]) {
    byId(`show-${kind}`).setAttribute("aria-pressed", String(kind === storyKind));
  }
  byId("story-note").hidden = timeline.heard <= lineCount;
  byId("story-note").textContent =
    say("The busiest triggers' later lines are left out; the trace had {}.", timeline.heard);
  if (storyKind === "variables") {
    showVariables(terms);
    return;
  }
  story.show(storyLines.length, (place) => makeStoryLine(storyLines[place]), (row, place) => {
    row.classList.toggle("future", timeOfLine(storyLines[place]) > shown.time);
    row.classList.toggle("current", storyLines[place] === shown.line);
  });
}

/** The place in the list of the chosen line, if the clock still stands at it, or else of the latest so far. */
function storyPlace() {
  if (shown.line >= 0 && timeOfLine(shown.line) === shown.time) {
    return lastUpTo(storyLines.length, (place) => storyLines[place], shown.line);
  }
  return lastUpTo(storyLines.length, (place) => timeOfLine(storyLines[place]), shown.time);
}

function followStory() {
  // A list doesn't scroll away from under the mouse.
  if (storyKind === "variables" || story.frame.matches(":hover")) story.update();
  else story.reveal(storyPlace());
}

/** For a clock on the move. A screenful of new lines costs more than the map does, and is too fleeting to read. */
function followStorySoon() {
  if (storyKind === "variables") {
    story.update();
  } else if (!followRequest) {
    followRequest = setTimeout(() => {
      followRequest = 0;
      followStory();
    }, FOLLOW_EVERY_MS);
  }
}

/**
 * All that came of a line, in order.
 * @param {number} number
 */
function followersOf(number) {
  const found = [number];
  for (let done = 0; done < found.length && found.length < MOST_FOLLOWERS; done++) {
    for (const follower of linesByCause().get(found[done]) || []) found.push(follower);
  }
  return found.slice(1).sort((a, b) => a - b);
}

function showCause() {
  const panel = byId("cause");
  if (shown.line < 0) {
    panel.replaceChildren(make("p", "faint", say("Click a firing to see what caused it.")));
    return;
  }
  const {trigger, file, line} = lineAt(shown.line);
  const chain = [shown.line];
  while (chain.length <= NEAREST_CAUSES && lineAt(chain[0]).cause >= 0) chain.unshift(lineAt(chain[0]).cause);
  const links = chain.map((number) => makeLine(number, false));
  links[links.length - 1].classList.add("current");
  const source = make("span", "", trigger >= 0 ? linkTo(trigger) : "", file >= 0 ? ` ${data.files[file]}:${line}` : "");
  panel.replaceChildren(make("h3", "", say("What caused it"), source),
    make("div", `chain${lineAt(chain[0]).cause >= 0 ? " longer" : ""}`, ...links));
  const followers = followersOf(shown.line);
  if (followers.length) {
    panel.append(make("h3", "", say("What followed")),
      makeSome("followers", followers, (each) => makeLine(each, false)));
  }
  panel.scrollTop = 0;
  links[links.length - 1].scrollIntoView({block: "nearest"});
}

/** @typedef {NonNullable<ReturnType<typeof stateAt>>} UnitState */

/** @param {UnitState} state */
function makeUnitNotes({presence, owner, phases}) {
  const notes = [
    ...owner ? [timeline.players[owner - 1]] : [],
    ...textAt(phases).split(" ").filter(Boolean).map((entry) => linkTo(Number(entry))),
    ...presence === SHOWN ? [] : [say(presence === PAUSED ? "Paused" : "Hidden")],
  ];
  return make("div", "notes", ...notes.map((note) => make("span", "note", note)));
}

/** @param {UnitState} state */
function makeLife({life, maxLife}) {
  const meter = make("meter", "");
  Object.assign(meter, {max: maxLife, low: maxLife * 0.35, optimum: maxLife, value: life});
  return make("div", "", make("h3", "", say("Life"), make("span", "", `${life} / ${maxLife}`)), meter);
}

/** @param {UnitState} state */
function makeOrders({orders}) {
  const queue = textAt(orders).split("\n").filter(Boolean).map((order) => make("li", "", render(order)));
  return make("div", "", make("h3", "", say("Orders")),
    queue.length ? make("ol", "", ...queue) : make("p", "faint", say("Idle")));
}

function showUnit() {
  const card = byId("unit");
  const track = timeline.units[shown.unit];
  card.hidden = !track;
  if (!track) return;
  const state = stateAt(track, shown.time);
  // Left alone while nothing in it changes, so that its links can be clicked as the game plays.
  const contents = `${language} ${shown.unit} ${state && state.since}`;
  if (card.dataset.contents === contents) return;
  card.dataset.contents = contents;
  const narrow = make("button", "more", say("Its firings"));
  narrow.onclick = () => {
    inputById("narrow").value = textAt(track.name);
    chooseStory(storyKind === "trace" ? "trace" : "firings");
  };
  const close = make("button", "close", "×");
  close.setAttribute("aria-label", say("Close"));
  close.onclick = () => chooseUnit(-1);
  const {type} = state || track;
  const title = make("h2", "", textAt(track.name), " ", type >= 0 ? linkTo(type) : "");
  if (state && state.presence !== GONE) {
    const life = makeLife(state);
    life.append(narrow);
    card.replaceChildren(make("div", "", title, makeUnitNotes(state)), life, makeOrders(state), close);
  } else {
    card.replaceChildren(title, make("p", "faint", say("Not in the game now")), narrow, close);
  }
}

/** @param {number} unit */
function chooseUnit(unit) {
  shown.unit = unit;
  showUnit();
  drawGround();
}

/** @param {StoryKind} kind */
function chooseStory(kind) {
  storyKind = kind;
  showStory();
  followStory();
}
