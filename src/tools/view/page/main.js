// Starts the page, and shows what its address names: #trigger/ambush, #links, #map, #map/region/yard or #line/12.

const TABS = ["entries", "links", "map"];

/** @param {string} tab */
function showTab(tab) {
  for (const each of TABS) {
    byId(each).hidden = each !== tab;
    byId(`tab-${each}`).classList.toggle("current", each === tab);
  }
  if (tab !== "map") setPlaying(false);
}

/** @param {string} address */
function findEntry(address) {
  try {
    return (entriesByAddress().get(decodeURIComponent(address)) || [-1])[0];
  } catch (error) {
    return -1;
  }
}

function followAddress() {
  const [first, ...rest] = location.hash.slice(1).split("/");
  if (first === "links") {
    showTab("links");
    showLinks();
  } else if (first === "map" || first === "line") {
    showTab("map");
    litEntry = findEntry(rest.join("/"));
    if (litEntry >= 0) fitCamera(litEntry);
    if (first === "line" && /^\d+$/.test(rest[0]) && Number(rest[0]) < lineCount) chooseLine(Number(rest[0]));
    else seek(shown.time);
  } else {
    const entry = findEntry(location.hash.slice(1));
    showTab("entries");
    showEntry(entry >= 0 ? entry : shownEntry >= 0 ? shownEntry : firstEntry());
  }
}

/**
 * @param {string} id
 * @param {keyof typeof IN_CHINESE} english
 */
function explain(id, english) {
  byId(id).setAttribute(inputById(id).type === "search" ? "placeholder" : "title", say(english));
  byId(id).setAttribute("aria-label", say(english));
}

/** @param {number} chosen */
function useLanguage(chosen) {
  language = chosen;
  document.documentElement.lang = chosen === CHINESE ? "zh" : "en";
  byId("english").setAttribute("aria-pressed", String(chosen === ENGLISH));
  byId("chinese").setAttribute("aria-pressed", String(chosen === CHINESE));
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = sayWord(element.getAttribute("data-word") || "");
  }
  explain("search", "Search ( / )");
  explain("narrow", "Filter");
  explain("play", "Play or pause (space)");
  explain("previous", "Previous firing (,)");
  explain("next", "Next firing (.)");
  explain("time", "Timeline");
  explain("speed", "Speed");
  explain("zoom-in", "Zoom in");
  explain("zoom-out", "Zoom out");
  showIndex();
  showLegend();
  showStory();
  showCause();
  if (!byId("map").hidden) seek(shown.time);
  else followAddress();
}

function search() {
  if (byId("entries").hidden) location.hash = "";
  showTab("entries");
  byId("index").scrollTop = 0;
  showIndex();
  if (inputById("search").value.trim() && firstEntry() >= 0) shownEntry = firstEntry();
  if (shownEntry >= 0) history.replaceState(null, "", addressOf(shownEntry));
  showEntry(shownEntry);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const takesKey = target.matches(event.key === " " ? "[type=search], select, button" : "[type=search], select");
  if (takesKey || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") inputById("search").select();
  else if (byId("map").hidden || !data.timeline || !pressInPlayer(event.key)) return;
  event.preventDefault();
}

/**
 * A link to where the address already stands changes nothing by itself, though the clock may have moved on.
 * @param {MouseEvent} event
 */
function clickAgain(event) {
  const link = /** @type {Element} */ (event.target).closest("a.trace");
  if (link && link.getAttribute("href") === location.hash) followAddress();
}

async function startPage() {
  await readTimeline();
  byId("title").textContent = data.name || data.files[0];
  byId("title").title = data.doc;
  document.title = `${data.name || data.files[0]} · Trigmap`;
  if (data.timeline) byId("tab-map").dataset.word = "Timeline";
  byId("english").onclick = () => useLanguage(ENGLISH);
  byId("chinese").onclick = () => useLanguage(CHINESE);
  byId("search").oninput = search;
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", pressKey);
  addEventListener("click", clickAgain);
  matchMedia("(prefers-color-scheme: dark)").onchange = () => {
    drawGround();
    drawMarks();
  };
  startGround();
  startPlayer();
  useLanguage(language);
}

const started = startPage().catch((error) => {
  document.body.append(make("p", "faint", `${say("This browser can't show the page.")} ${error}`));
});
