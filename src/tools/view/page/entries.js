// The tab of declarations: their index and search, and one of them in full.

const index = new LongList(byId("index"));
const FIRST_OUTLINE_LINES = 1000;
const GRAPH_CARD_MARGINS = 80;
const SMALL_GRAPH_CARD = 320;
let shownEntry = -1;
/** @type {{heading?: string, count?: number, entry: number, depth?: number, found?: Sentence}[]} */
let indexRows = [];
/** @type {Set<string>} */
const folded = new Set();

/** @param {(entry: Entry) => string|number|undefined} keyOf */
function groupEntries(keyOf) {
  /** @type {Map<string|number|undefined, number[]>} */
  const groups = new Map();
  data.entries.forEach((entry, number) => addTo(groups, keyOf(entry), number));
  return groups;
}

const entriesByAddress = once(() => groupEntries(({kind, name}) => `${kind}/${name}`));
/** What stands in a behavior is listed under it. */
const entriesByHome = once(() => groupEntries(({kind, behavior}) => behavior === undefined ? kind : behavior));

/** The lines that name each entry. */
const usesByEntry = once(() => {
  /** @type {Map<number, {entry: number, line: OutlineLine}[]>} */
  const uses = new Map();
  data.entries.forEach(({kind, lines}, entry) => {
    const holdsTriggers = kind === "behavior" || kind === "phase";
    for (const line of lines) {
      if (holdsTriggers && line.kind !== "local") continue;
      for (const used of new Set(linksOf(line.text))) addTo(uses, used, {entry, line});
    }
  });
  return uses;
});

// == The index ==

/** @param {string[]} texts */
function searchable(texts) {
  return unmarked(texts.join("\n")).normalize().toLowerCase();
}

const searchTexts = once(() =>
  data.entries.map(({name, doc = [], lines}) => searchable([name, ...doc, ...lines.flatMap(({text}) => text)])));

/**
 * Those whose names match come first. The others show the line that matches best.
 * @param {string[]} terms
 */
function searchRows(terms) {
  /** @param {string} text */
  const score = (text) => terms.filter((term) => text.includes(term)).length;
  const found = [...data.entries.keys()].filter((entry) => score(searchTexts()[entry]) === terms.length);
  /** @type {typeof indexRows[]} */
  const [exact, named, others] = [[], [], []];
  for (const entry of found) {
    const {name, doc = [""], lines} = data.entries[entry];
    if (score(name.toLowerCase()) === terms.length) {
      (name.toLowerCase() === terms[0] ? exact : named).push({entry});
      continue;
    }
    const scored = [doc, ...lines.map(({text}) => text)].map((text) => ({text, score: score(searchable(text))}));
    others.push({entry}, {entry, found: scored.reduce((best, next) => next.score > best.score ? next : best).text});
  }
  return [...exact, ...named, ...others];
}

function kindRows() {
  /** @type {typeof indexRows} */
  const rows = [];
  for (const kind of Object.keys(KINDS)) {
    const entries = entriesByHome().get(kind) || [];
    if (entries.length) rows.push({heading: kind, count: entries.length, entry: -1});
    for (const entry of folded.has(kind) ? [] : entries) {
      rows.push({entry});
      for (const part of entriesByHome().get(entry) || []) {
        if (data.entries[part].kind !== "phase") rows.push({entry: part, depth: 1});
      }
    }
  }
  return rows;
}

/** @param {number} place */
function makeIndexRow(place) {
  const {heading, count, entry, depth, found} = indexRows[place];
  if (heading) {
    const button = make("button", "group", kindName(heading, true), make("small", "", String(count)));
    button.setAttribute("aria-expanded", String(!folded.has(heading)));
    button.onclick = () => {
      if (!folded.delete(heading)) folded.add(heading);
      showIndex();
    };
    return button;
  }
  if (found) return makeLink(addressOf(entry), "found", make("span", "text", render(marked(found), false)));
  const {kind, name} = data.entries[entry];
  const row = makeLink(addressOf(entry), `${kind}${depth ? " inner" : ""}`, make("i", "dot"),
    make("span", "text", depth ? name.slice(name.indexOf(".") + 1) : name));
  row.title = `${kindName(kind)} ${name}`;
  if (data.timeline && kind === "trigger") row.append(make("small", "", `${timeline.starts[entry]}×`));
  return row;
}

function showIndex() {
  const terms = termsOf(inputById("search").value);
  indexRows = terms.length ? searchRows(terms) : kindRows();
  byId("index").dataset.empty = terms.length && !indexRows.length ? say("Nothing matches.") : "";
  index.show(indexRows.length, makeIndexRow,
    (row, place) => row.classList.toggle("current", shownEntry >= 0 && indexRows[place].entry === shownEntry));
}

function firstEntry() {
  const row = indexRows.find(({entry}) => entry >= 0);
  return row ? row.entry : -1;
}

// == One entry ==

/**
 * @param {string} classes
 * @param {string} title
 * @param {...Node} parts
 */
function makeCard(classes, title, ...parts) {
  return make("section", `card ${classes}`, make("h3", "", title), ...parts);
}

/** @param {OutlineLine} line */
function makeOutlineLine({kind, depth, text, line}) {
  if (kind === "heading") return make("h3", "", marked(text));
  const row = make("div", `line ${kind}`, ...Array.from({length: depth}, () => make("i", "guide")), make("i", "dot"),
    render(marked(text)), make("small", "", line ? String(line) : ""));
  const terms = termsOf(inputById("search").value);
  row.classList.toggle("match", terms.some((term) => searchable(text).includes(term)));
  return row;
}

/** @param {number} number */
function makeHead(number) {
  const {kind, name, file, line, behavior, doc, lines} = data.entries[number];
  const title = make("h2", "", name);
  if (behavior !== undefined) title.replaceChildren(linkTo(behavior), name.slice(name.indexOf(".")));
  const notes = make("div", "notes", ...lines.filter((each) => each.kind === "note").map(({text}) =>
    make("span", "note", render(marked(text)))));
  if (["region", "path", "point", "unit"].includes(kind)) {
    notes.append(makeLink(`#map/${addressOf(number).slice(1)}`, "note name", say("Show on the map")));
  }
  return make("div", "head", make("p", "faint", `${kindName(kind)} · ${data.files[file]}:${line}`), title,
    make("p", "doc", doc ? marked(doc) : ""), notes);
}

/** @param {number} entry */
function makeUses(entry) {
  const uses = usesByEntry().get(entry) || [];
  const links = linksByEntry().get(entry) || [];
  const cards = [];
  if (links.length) {
    cards.push(makeCard("links", say("Links"), makeSome("", links, ({kind, from, to}) =>
      make("div", "line", linkTo(from), makeVerb(kind), linkTo(to)))));
  }
  if (uses.length) {
    cards.push(makeCard("uses", say("Used by"), makeSome("", uses, ({entry: user, line}) =>
      make("div", "use", linkTo(user), render(marked(line.text))))));
  } else if (!["trigger", "unit"].includes(data.entries[entry].kind)) {
    cards.push(makeCard("uses", say("Used by"), make("p", "faint", say("Nothing names it."))));
  }
  return cards;
}

/** @param {number} trigger */
function makeTurns(trigger) {
  const starts = timeline.starts[trigger];
  return makeCard("turns", say("In the game"), make("p", "", say(starts ? "Starts: {}" : "Never started.", starts)),
    makeSome("", turnsByTrigger().get(trigger) || [], (line) => makeLine(line), 8));
}

/** @param {number} entry */
function showEntry(entry) {
  shownEntry = entry;
  index.reveal(Math.max(0, indexRows.findIndex((row) => row.entry === entry)));
  if (entry < 0) {
    byId("entry").replaceChildren(make("p", "faint", data.entries.length ? "" : say("This map declares nothing.")));
    return;
  }
  const lines = data.entries[entry].lines.filter(({kind}) => kind !== "note");
  const words = make("div", "column");
  if (lines.length) words.append(makeSome("card outline", lines, makeOutlineLine, FIRST_OUTLINE_LINES));
  if (data.timeline && data.entries[entry].kind === "trigger") words.append(makeTurns(entry));
  words.append(...makeUses(entry));
  const columns = make("div", "columns", words);
  const diagram = diagramOf().get(entry);
  if (diagram) {
    const card = makeCard("graph", say(diagram.kind === "flow" ? "Graph" : "Phases"), makeDiagram(diagram));
    // It shrinks a little sooner than go below the sentences, out of sight.
    if (diagram.width) {
      const most = diagram.width + GRAPH_CARD_MARGINS;
      const least = Math.max(0.7 * diagram.width + GRAPH_CARD_MARGINS, Math.min(most, SMALL_GRAPH_CARD));
      card.style.cssText = `flex: 100 1 ${least}px; max-width: ${Math.max(most, SMALL_GRAPH_CARD)}px`;
    }
    columns.append(card);
  }
  byId("entry").replaceChildren(makeHead(entry), columns);
  byId("entry").scrollTop = 0;
}
