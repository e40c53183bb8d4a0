// Shows what the address names, and keeps the address and the browser's history true as the reader moves about.
//
// An address is a path and parameters: #trigger/ambush?lang=zh, #source/map.xml:12, #links, #map/region/yard, #line/12
// or #map?t=4.5&unit=ann&follow=1. What no one would want in a link, such as a scroll, is in the history's own state.

const TABS = ["entries", "links", "map"];
const SCROLLERS = ["index", "entry", "links", "map", "story-list", "cause", "card"];
/** Browsers refuse a page that rewrites its address much more often. */
const REMEMBER_EVERY_MS = 350;

/** @typedef {{parameters: string, camera: typeof camera, scrolls: number[]}} Memory */

let shownPath = "";
let shownTab = "";
let hasChosenLanguage = false;
/** Whether typing in the search has made the present step of the history. */
let isSearching = false;
let rememberRequest = 0;

/** @param {boolean} all or else only those that bear on the tab that is shown */
function parametersNow(all) {
  const ofGame = data.timeline && (all || shownTab === "map") ? {
    t: String(shown.time / 1000),
    unit: shown.unit >= 0 ? unitName(shown.unit) : "",
    player: shown.player ? playerName(shown.player) : "",
    follow: shown.follows ? "1" : "",
    line: shown.line >= 0 ? String(shown.line) : "",
    list: storyKind === "firings" ? "" : storyKind,
    filter: inputById("narrow").value,
  } : {};
  const parameters = {
    ...ofGame,
    q: all || shownTab === "entries" ? query : "",
    lang: hasChosenLanguage ? document.documentElement.lang : "",
  };
  return String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)));
}

function addressNow() {
  const parameters = parametersNow(false);
  return `#${shownPath}${parameters ? "?" : ""}${parameters}`;
}

/**
 * A frame may have a base that isn't its own address.
 * @param {string} address
 */
function wholeAddress(address) {
  return location.href.split("#")[0] + address;
}

function remember() {
  clearTimeout(rememberRequest);
  rememberRequest = 0;
  /** @type {Memory} */
  const memory = {parameters: parametersNow(true), camera, scrolls: SCROLLERS.map((id) => byId(id).scrollTop)};
  history.replaceState(memory, "", wholeAddress(addressNow()));
  const {file, line} = (shownTab === "entries" && data.entries[shownEntry]) || {file: -1, line: undefined};
  dispatchEvent(new CustomEvent("trigmap-shown", {detail: {address: addressNow(), file: data.files[file], line}}));
}

function rememberSoon() {
  if (!rememberRequest && shownTab) rememberRequest = setTimeout(remember, REMEMBER_EVERY_MS);
}

/** @param {string} tab */
function showTab(tab) {
  shownTab = tab;
  for (const each of TABS) {
    byId(each).hidden = each !== tab;
    byId(`tab-${each}`).setAttribute("aria-current", each === tab ? "page" : "false");
  }
  byId("about").hidden = tab !== "map";
  setPlaying(false);
}

/** @param {string} path */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch (error) {
    return path;
  }
}

/** @param {string} path */
function findEntry(path) {
  if (path.startsWith("source/")) return entryAtSource(decoded(path.slice("source/".length)));
  return (entriesByAddress().get(decoded(path).normalize()) || [-1])[0];
}

/** @param {string|null} text */
function lineNumbered(text) {
  return /^\d+$/.test(text || "") && Number(text) < lineCount ? Number(text) : -1;
}

/** @param {URLSearchParams} parameters */
function holderIn(parameters) {
  const name = parameters.get("unit") ?? parameters.get("player");
  const holder = holders().find((each) => each.name === name && each.unit >= 0 === parameters.has("unit"));
  if (name !== null && !holder) showRemark(say("No unit or player is called “{}”.", name));
  return holder;
}

/**
 * With a time, the parameters tell all of a moment. Without one, they only seek out a unit or a player.
 * @param {URLSearchParams} parameters
 */
function takeMoment(parameters) {
  const holder = holderIn(parameters);
  if (parameters.has("t")) {
    const list = parameters.get("list") || "";
    shown.time = Math.round(Number(parameters.get("t")) * 1000) || 0;
    shown.line = lineNumbered(parameters.get("line"));
    Object.assign(shown, {unit: holder ? holder.unit : -1, player: holder ? holder.player : 0, follows: false});
    if (holder && holder.unit >= 0 && shownTab === "map") centerOn(timeline.units[holder.unit], shown.time);
    storyKind = Object.keys(STORIES).includes(list) ? list : "firings";
    inputById("narrow").value = parameters.get("filter") || "";
    showStory();
  } else if (holder) {
    seekOut(holder);
  }
  shown.follows = shown.unit >= 0 && (shown.follows || parameters.has("follow"));
}

/** @param {string} path */
function showOnMap(path) {
  const [first, ...rest] = path.split("/");
  const line = first === "line" ? lineNumbered(rest.join("/")) : -1;
  litEntry = first === "map" ? findEntry(rest.join("/")) : -1;
  if (line >= 0) {
    chooseLine(line);
    shownPath = "map";
  } else if (litEntry >= 0) {
    fitCamera(litEntry);
    shown.follows = false;
  } else if (rest.length) {
    showRemark(say("This map has nothing at “{}”. It may have been renamed or removed.", decoded(path)));
  }
}

/** Draws the tab anew. */
function showPath() {
  if (shownTab === "links") {
    showLinks();
  } else if (shownTab === "map") {
    showCause();
    seek(shown.time);
  } else if (shownPath && findEntry(shownPath) < 0) {
    showMissing(decoded(shownPath));
  } else {
    showEntry(shownPath ? findEntry(shownPath) : homeEntry());
  }
}

/** @param {string} wanted */
function setQuery(wanted) {
  if (wanted === query) return;
  query = wanted;
  if (inputById("search").value !== wanted) inputById("search").value = wanted;
  byId("index").scrollTop = 0;
  showIndex();
}

function followAddress() {
  /** @type {Memory|null} */
  const memory = history.state;
  const [path, ...written] = location.hash.slice(1).split("?");
  const parameters = new URLSearchParams(memory ? memory.parameters : written.join("?"));
  const hadFocus = document.activeElement;
  // Going back doesn't undo the reader's choice of a language, but a reload or a link brings its own.
  if (parameters.has("lang") && !(memory && shownTab)) useLanguage(parameters.get("lang") || "", true);
  isSearching = false;
  shownPath = path;
  showRemark("");
  showTab(path === "links" ? "links" : /^(map|line)(\/|$)/.test(path) ? "map" : "entries");
  if (memory || parameters.has("q")) setQuery(parameters.get("q") || "");
  takeMoment(parameters);
  if (shownTab === "map") showOnMap(path);
  if (memory) Object.assign(camera, memory.camera);
  showPath();
  if (hadFocus && (!hadFocus.isConnected || hadFocus.closest("[hidden]"))) focusContent();
  if (memory) SCROLLERS.forEach((id, place) => byId(id).scrollTo(0, memory.scrolls[place]));
  if (memory) remember();
  else rememberSoon();
}

function focusContent() {
  byId(shownTab === "entries" ? "entry" : shownTab).focus({preventScroll: true});
}

/**
 * @param {string} address
 * @param {boolean} [replaces] the present step of the history
 */
function navigate(address, replaces = false) {
  if (replaces) {
    history.replaceState(null, "", wholeAddress(address));
  } else {
    remember();
    history.pushState(null, "", wholeAddress(address));
  }
  followAddress();
}

/** A search is one step of the history, however many letters it takes. It shows its best match at once. */
function search() {
  if (!isSearching) {
    remember();
    history.pushState(null, "", location.href);
  }
  isSearching = true;
  showTab("entries");
  setQuery(inputById("search").value);
  const best = query.trim() ? indexRows.find(({entry}) => entry >= 0) : undefined;
  if (best || findEntry(shownPath) < 0) {
    const entry = best ? best.entry : shownEntry;
    shownPath = entry >= 0 ? addressOf(entry).slice(1) : "";
  }
  showPath();
  rememberSoon();
}

/** @param {KeyboardEvent} event */
function pressInSearch(event) {
  if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  if (shownTab !== "entries") search();
  const [best] = query.trim() ? indexRows : [];
  if (event.key === "ArrowDown") {
    index.focus(0);
  } else if (best) {
    navigate(best.holder ? addressOfHolder(best.holder) : addressOf(best.entry), isSearching && !best.holder);
    focusContent();
  }
}

/** @param {MouseEvent} event */
function clickLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // An editor's frame has a handler of its own for such links.
  event.stopPropagation();
  const address = link.getAttribute("href") || "#";
  navigate(address, address === `#${shownPath}`);
}

function startAddresses() {
  history.scrollRestoration = "manual";
  byId("search").oninput = search;
  byId("search").onkeydown = pressInSearch;
  document.body.addEventListener("click", clickLink);
  addEventListener("popstate", followAddress);
  addEventListener("scroll", rememberSoon, true);
  // An editor that shows the page beside the text keeps it in step with the cursor.
  addEventListener("message", ({data: message}) => {
    if (message?.trigmap === "show" && /^#/.test(message.address)) navigate(String(message.address), true);
  });
  followAddress();
}
