// Starts the page, and sets its language and its keys.

/**
 * @param {string} id
 * @param {keyof typeof IN_CHINESE} english
 */
function explain(id, english) {
  byId(id).setAttribute(inputById(id).type === "search" ? "placeholder" : "title", say(english));
  byId(id).setAttribute("aria-label", say(english));
}

/**
 * @param {string} code such as "en" or "zh-CN"
 * @param {boolean} byChoice by the reader or by a link, so that the address keeps it
 */
function useLanguage(code, byChoice) {
  language = code.startsWith("zh") ? CHINESE : ENGLISH;
  hasChosenLanguage = byChoice;
  document.documentElement.lang = language === CHINESE ? "zh" : "en";
  byId("english").setAttribute("aria-pressed", String(language === ENGLISH));
  byId("chinese").setAttribute("aria-pressed", String(language === CHINESE));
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
  explain("find", "Find a unit or player");
  explain("card-close", "Close");
  byId("ground").setAttribute("aria-label", say("The map. Arrows move it, + and − zoom, and Enter picks a unit."));
  byId("stage").dataset.keys = say("The map. Arrows move it, + and − zoom, and Enter picks a unit.");
  showNotices();
  showIndex();
  showLegend();
  showStory();
}

/** @param {string} code */
function chooseLanguage(code) {
  const scrolls = SCROLLERS.map((id) => byId(id).scrollTop);
  useLanguage(code, true);
  showPath();
  SCROLLERS.forEach((id, place) => byId(id).scrollTo(0, scrolls[place]));
  remember();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const {key} = event;
  const target = /** @type {HTMLElement} */ (event.target);
  const takesKey = target.matches(key === " " ? "[type=search], select, button, summary" : "[type=search], select");
  if (takesKey || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "/") {
    byId("search").focus();
    inputById("search").select();
  } else if (shownTab !== "map") {
    return;
  } else if (!pressOnGround(key, target === byId("ground")) && !(data.timeline && pressInPlayer(key))) {
    return;
  }
  event.preventDefault();
}

async function startPage() {
  await readData();
  readTimeline();
  byId("title").textContent = data.name || data.files[0];
  byId("title").title = data.doc;
  document.title = `${data.name || data.files[0]} · Trigmap`;
  if (data.timeline) byId("tab-map").dataset.word = "Timeline";
  byId("english").onclick = () => chooseLanguage("en");
  byId("chinese").onclick = () => chooseLanguage("zh");
  byId("skip").onclick = focusContent;
  addEventListener("keydown", pressKey);
  matchMedia("(prefers-color-scheme: dark)").onchange = () => {
    drawGround();
    drawMarks();
  };
  startGround();
  startPlayer();
  startCard();
  useLanguage(data.language || navigator.language, false);
  startAddresses();
}

const started = startPage().catch((error) => {
  document.body.append(make("p", "faint", `${say("This browser can't show the page.")} ${error}`));
});
