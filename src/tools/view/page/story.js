// Beside the map: the firings, the near misses, the whole trace or the variables; and what caused a line.

const story = new LongList(byId("story-list"));
const NEAREST_CAUSES = 12;
const MOST_FOLLOWERS = 2000;
const FOLLOW_EVERY_MS = 150;
let followRequest = 0;
/** @type {Record<string, () => number[]>} */
const STORIES = {firings, misses: nearMisses, trace: tracedLines, variables: firings};
let storyKind = "firings";
/**
 * The numbers of the lines that are listed.
 * @type {number[]}
 */
let storyLines = [];

/**
 * Makes a test of whether a text has a term. The name of a unit or player must stand as a word of its own, so that
 * "wolf#1" doesn't find wolf#12, nor "ann" find "cannot".
 * @param {string} term
 * @param {boolean} isName
 */
function finderOf(term, isName) {
  const word = new RegExp(`(?<![a-z0-9])${term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![a-z0-9])`);
  return (/** @type {string} */ text) => text.includes(term) && (!isName || word.test(text));
}

/**
 * Makes a test of whether a line has a term: in any of the words that its row shows, in either language.
 * @param {string} term
 */
function matcherOf(term) {
  const holder = holders().find(({searched}) => searched === term);
  const has = finderOf(term, Boolean(holder));
  const isTime = /^[\d:.]+$/.test(term);
  /** @param {ReturnType<typeof lineAt>} line */
  const isAbout = ({self, unit}) => holder !== undefined && holder.unit >= 0 && [self, unit].includes(holder.unit);
  return (/** @type {number} */ number) => {
    const line = lineAt(number);
    return has(searchableAt(line.text)) || isAbout(line) || (line.cause >= 0 && isAbout(lineAt(line.cause))) ||
      (line.trigger >= 0 && has(data.entries[line.trigger].name.toLowerCase())) ||
      has(holderOfLine(line).toLowerCase()) || (isTime && clockText(line.time).includes(term)) ||
      (showsCause(line) && has(`← ${searchableAt(lineAt(line.cause).text)}`));
  };
}

/** @param {string[]} terms */
function showVariables(terms) {
  const variables = timeline.variables.map(({entry, player, changes}) =>
    ({entry, changes, name: (player ? `${playerName(player)}.` : "") + data.entries[entry].name}));
  /** @param {number[]} changes */
  const textNow = (changes) => changes[recordAt(changes, 2, shown.time) + 1] || 0;
  const found = variables.filter(({name, changes}) =>
    terms.every((term) => searchable([name]).includes(term) || searchableAt(textNow(changes)).includes(term)));
  story.show(found.length,
    (place) => make("div", "variable", linkTo(found[place].entry, found[place].name), make("span", "text value")),
    (row, place) => {
      const {changes} = found[place];
      const at = recordAt(changes, 2, shown.time);
      row.title = row.children[1].textContent = unmarked(textAt(textNow(changes)));
      row.classList.toggle("match", at > 0 && shown.time - changes[at] < 1000);
    },
    variables.length ? say("No variable matches “{}”.", inputById("narrow").value) : say("This map has no variables."));
}

/** @param {((line: number) => boolean)[]} matchers */
function sayNoLines(matchers) {
  if (!matchers.length) return say(storyKind === "misses" ? "There were no near misses." : "Nothing happened.");
  const inTrace = storyKind === "trace" ? 0 : tracedLines().filter((line) => matchers.every((has) => has(line))).length;
  return say("No line matches “{}”.", inputById("narrow").value) + (inTrace ? ` ${say("Trace has {}.", inTrace)}` : "");
}

/** @param {string[]} terms */
function sayWhatIsLeftOut(terms) {
  const {leftOut, cutUnits, fullAt} = timeline;
  const holder = holders().find(({searched, unit}) => unit >= 0 && terms.includes(searched));
  const cut = cutUnits.findIndex((unit, at) => at % 2 === 0 && unit === holder?.unit);
  if (fullAt !== undefined) return say("The trace was too long, and ends at {}.", clockText(fullAt));
  if (holder && cut >= 0) {
    return say("{} lines of what happened to {} are left out. map-view --keep keeps them.",
      cutUnits[cut + 1], holder.name);
  }
  if (holder) return say("All that happened to {} is here, but maybe not all that its triggers did.", holder.name);
  return say("{} lines of the busiest triggers and units are left out. map-view --keep keeps them.", leftOut);
}

function showStory() {
  const terms = termsOf(inputById("narrow").value);
  const matchers = terms.map(matcherOf);
  storyLines = STORIES[storyKind]().filter((line) => matchers.every((has) => has(line)));
  for (const kind of Object.keys(STORIES)) {
    byId(`show-${kind}`).setAttribute("aria-pressed", String(kind === storyKind));
  }
  const lacksMisses = storyKind === "misses" && nearMisses().length <
    timeline.verdicts.flatMap(({obstacles}) => obstacles).reduce((sum, {count}) => sum + count, 0);
  byId("story-note").hidden = !lacksMisses && (!timeline.leftOut || storyKind === "variables");
  byId("story-note").textContent = lacksMisses ?
    say("Of many like near misses, only some are listed. map-view --keep lists all.") : sayWhatIsLeftOut(terms);
  if (storyKind === "variables") {
    showVariables(terms);
    return;
  }
  story.show(storyLines.length, (place) => makeLine(storyLines[place], "list"), (row, place) => {
    row.classList.toggle("future", timeOfLine(storyLines[place]) > shown.time);
    row.classList.toggle("current", storyLines[place] === shown.line);
  }, storyLines.length ? "" : sayNoLines(matchers));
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
    panel.replaceChildren(make("p", "faint", say("Click a line to see what caused it.")));
    return;
  }
  const {trigger, place} = lineAt(shown.line);
  const [file, line] = timeline.places.slice(2 * place, 2 * place + 2);
  const chain = [shown.line];
  while (chain.length <= NEAREST_CAUSES && lineAt(chain[0]).cause >= 0) chain.unshift(lineAt(chain[0]).cause);
  const links = chain.map((number) => makeLine(number, "chain"));
  links[links.length - 1].classList.add("current");
  const source = make("span", "", trigger >= 0 ? linkTo(trigger) : "", file >= 0 ? ` ${data.files[file]}:${line}` : "");
  panel.replaceChildren(make("h3", "", say("What caused it"), source),
    make("div", `chain${lineAt(chain[0]).cause >= 0 ? " longer" : ""}`, ...links));
  const followers = followersOf(shown.line);
  if (followers.length) {
    panel.append(make("h3", "", say("What followed")),
      makeSome("followers", followers, (each) => makeLine(each, "chain")));
  }
  panel.scrollTop = 0;
  panel.scrollTop = links[links.length - 1].getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom + 8;
}

/** @param {string} kind */
function chooseStory(kind) {
  storyKind = kind;
  showStory();
  followStory();
  rememberSoon();
}
