// The tab of declarations: their index and search, and one of them in full.

const index = new LongList(byId("index"));
const FIRST_OUTLINE_LINES = 1000;
const GRAPH_CARD_MARGINS = 80;
const MOST_HOLDERS_FOUND = 50;
const SMALL_GRAPH_CARD = 320;
let shownEntry = -1;
/** What the index is narrowed to. */
let query = "";
/** @type {{heading?: string, count?: number, entry: number, depth?: number, found?: number, holder?: Holder}[]} */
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
  /** @type {Map<number, {entry: number, text: number}[]>} */
  const uses = new Map();
  /** @type {Set<number>[]} */
  const named = [];
  data.entries.forEach(({kind, lines}, entry) => {
    const holdsTriggers = kind === "behavior" || kind === "phase";
    for (const [lineKind, , text] of lines) {
      if (holdsTriggers && lineKind !== "local") continue;
      named[text] = named[text] || new Set(linksOf(data.texts[text]));
      for (const used of named[text]) addTo(uses, used, {entry, text});
    }
  });
  return uses;
});

/**
 * The innermost declaration that holds a line of a file, or else the nearest before it; or -1.
 * @param {string} place such as "map.xml:12"
 */
function entryAtSource(place) {
  const [, name, line] = place.match(/^(.*):(\d+)$/) || [];
  const before = [...data.entries.keys()]
    .filter((entry) => data.files[data.entries[entry].file] === name && data.entries[entry].line <= Number(line))
    .sort((a, b) => data.entries[b].line - data.entries[a].line);
  return before.find((entry) => data.entries[entry].last >= Number(line)) ?? before[0] ?? -1;
}

// == The index ==

/** @param {Entry} entry */
function textsOfEntry({doc = 0, lines}) {
  return [doc, ...lines.map(([, , text]) => text)];
}

/**
 * Those whose names match come first, with the game's units and players. The others show the line that matches best.
 * @param {string[]} terms
 */
function searchRows(terms) {
  /** @param {string} text */
  const score = (text) => terms.filter((term) => text.includes(term)).length;
  /** @type {typeof indexRows[]} */
  const [exact, named, others] = [[], [], []];
  data.entries.forEach((each, entry) => {
    const name = each.name.toLowerCase();
    const texts = textsOfEntry(each);
    if (score(name) === terms.length) {
      (name === terms[0] ? exact : named).push({entry});
    } else if (terms.every((term) => name.includes(term) || texts.some((text) => searchableAt(text).includes(term)))) {
      const found = texts.reduce((best, next) => score(searchableAt(next)) > score(searchableAt(best)) ? next : best);
      others.push({entry}, ...found ? [{entry, found}] : []);
    }
  });
  const inGame = findHolders(query).slice(0, MOST_HOLDERS_FOUND).map((holder) => ({entry: -1, holder}));
  return [...exact, ...named, ...inGame, ...others];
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
  const {heading, count, entry, depth, found, holder} = indexRows[place];
  if (heading) {
    const button = make("button", "group", kindName(heading, true), make("small", "", String(count)));
    button.setAttribute("aria-expanded", String(!folded.has(heading)));
    button.onclick = () => {
      if (!folded.delete(heading)) folded.add(heading);
      showIndex();
    };
    return button;
  }
  if (holder) {
    return makeLink(addressOfHolder(holder), "output", make("i", "dot"), make("span", "text", holder.name),
      make("small", "", say("In the game")));
  }
  if (found) return makeLink(addressOf(entry), "found", make("span", "text", render(textAt(found), false)));
  const {kind, name} = data.entries[entry];
  const row = makeLink(addressOf(entry), `${kind}${depth ? " inner" : ""}`, make("i", "dot"),
    make("span", "text", depth ? name.slice(name.indexOf(".") + 1) : name));
  row.title = `${kindName(kind)} ${name}`;
  if (data.timeline && kind === "trigger") row.append(make("small", "", say("{}×", verdictOn(entry).starts)));
  return row;
}

function showIndex() {
  const terms = termsOf(query);
  indexRows = terms.length ? searchRows(terms) : kindRows();
  index.show(indexRows.length, makeIndexRow,
    (row, place) => row.classList.toggle("current", shownEntry >= 0 && indexRows[place].entry === shownEntry),
    terms.length ? say("Nothing matches.") : "");
}

/** What the page opens with. */
function homeEntry() {
  return Object.keys(KINDS).map((kind) => entriesByHome().get(kind)).find(Boolean)?.[0] ?? -1;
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
function makeOutlineLine([kind, depth, text, line]) {
  if (kind === "heading") return make("h3", "", textAt(text));
  const row = make("div", `line ${kind}`, ...Array.from({length: depth}, () => make("i", "guide")), make("i", "dot"),
    render(textAt(text)), make("small", "", line ? String(line) : ""));
  row.classList.toggle("match", termsOf(query).some((term) => searchableAt(text).includes(term)));
  return row;
}

/** @param {number} number */
function makeHead(number) {
  const {kind, name, file, line, behavior, doc, lines} = data.entries[number];
  const title = make("h2", "", name);
  if (behavior !== undefined) title.replaceChildren(linkTo(behavior), name.slice(name.indexOf(".")));
  const notes = make("div", "notes", ...lines.filter(([lineKind]) => lineKind === "note").map(([, , text]) =>
    make("span", "note", render(textAt(text)))));
  const holder = holders().find((each) => each.name === name && kind === (each.unit >= 0 ? "unit" : "player"));
  if (holder) {
    notes.append(makeLink(addressOfHolder(holder), "note name", say("Show in the game")));
  } else if (["region", "path", "point", "unit"].includes(kind)) {
    notes.append(makeLink(`#map/${addressOf(number).slice(1)}`, "note name", say("Show on the map")));
  }
  return make("div", "head", make("p", "faint", `${kindName(kind)} · ${data.files[file]}:${line}`), title,
    make("p", "doc", doc ? textAt(doc) : ""), notes);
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
    cards.push(makeCard("uses", say("Used by"), makeSome("", uses, ({entry: user, text}) =>
      make("div", "use", linkTo(user), render(textAt(text))))));
  } else if (!["trigger", "unit"].includes(data.entries[entry].kind)) {
    cards.push(makeCard("uses", say("Used by"), make("p", "faint", say("Nothing names it."))));
  }
  return cards;
}

/** @param {number} entry */
function makeShapeCards(entry) {
  /** @type {(shapes: Shape[], closed: boolean) => HTMLElement} */
  const card = (shapes, closed) => makeCard("shape", say("Shape"), makePicture(shapes, closed, boundsOf(entry)));
  return [
    ...data.ground.regions.filter((region) => region.entry === entry).map(({shapes}) => card(shapes, true)),
    ...data.ground.paths.filter((path) => path.entry === entry).map(({points}) => card([{radius: 0, points}], false)),
  ];
}

/**
 * In place of an entry, for an address that names none.
 * @param {string} address
 */
function showMissing(address) {
  const name = address.slice(address.lastIndexOf("/") + 1).toLowerCase();
  const alike = [...data.entries.keys()]
    .filter((entry) => name && data.entries[entry].name.toLowerCase().includes(name));
  shownEntry = -1;
  index.update();
  byId("entry").replaceChildren(make("div", "head", make("h2", "", say("Not found")),
    make("p", "doc", say("This map has nothing at “{}”. It may have been renamed or removed.", address))));
  if (!alike.length) return;
  byId("entry").append(make("div", "columns", makeCard("alike", say("Similar names"), makeSome("", alike, (entry) =>
    make("div", "line", linkTo(entry), make("span", "faint", kindName(data.entries[entry].kind)))))));
}

/** @param {number} entry */
function showEntry(entry) {
  shownEntry = entry;
  index.reveal(Math.max(0, indexRows.findIndex((row) => row.entry === entry)));
  if (entry < 0) {
    byId("entry").replaceChildren(make("p", "faint", say("This map declares nothing.")));
    return;
  }
  byId("tab-entries").setAttribute("href", addressOf(entry));
  const lines = data.entries[entry].lines.filter(([kind]) => kind !== "note");
  const words = make("div", "column");
  if (lines.length) words.append(makeSome("card outline", lines, makeOutlineLine, FIRST_OUTLINE_LINES));
  if (data.timeline && data.entries[entry].kind === "trigger") words.append(makeTurns(entry));
  words.append(...makeUses(entry));
  const columns = make("div", "columns", words, ...makeShapeCards(entry));
  const diagram = diagramOf().get(entry);
  if (diagram) {
    const card = makeCard("graph", say(diagram.kind === "flow" ? "Graph" : "Phases"), makeDiagram(diagram));
    // It shrinks a little sooner than go below the sentences, out of sight.
    const {width} = data.layouts[diagram.layout];
    if (width) {
      const most = width + GRAPH_CARD_MARGINS;
      const least = Math.max(0.7 * width + GRAPH_CARD_MARGINS, Math.min(most, SMALL_GRAPH_CARD));
      card.style.cssText = `flex: 100 1 ${least}px; max-width: ${Math.max(most, SMALL_GRAPH_CARD)}px`;
    }
    columns.append(card);
  }
  byId("entry").replaceChildren(makeHead(entry), columns);
  byId("entry").scrollTop = 0;
}
