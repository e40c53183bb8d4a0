// What page.sh checks, by using a page as its reader would. It runs inside the page, after the page's own script.

/**
 * @param {string} description
 * @param {unknown} found
 * @param {unknown} wanted
 */
function expect(description, found, wanted) {
  const [got, right] = [JSON.stringify(found), JSON.stringify(wanted)];
  parent.postMessage(`RESULT ${got === right ? `passed ${description}` : `failed ${description}: got ${got}`}`, "*");
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {string} selector */
function texts(selector) {
  return all(selector).map((element) => element.textContent);
}

function settle() {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * Waits for what comes a little later, but not for ever.
 * @param {() => boolean} test
 */
async function until(test) {
  for (let tries = 0; tries < 1000 && !test(); tries++) await new Promise((resolve) => setTimeout(resolve, 10));
}

/** @param {() => void} step that leads to another address */
function travel(step) {
  return new Promise((resolve) => {
    addEventListener("popstate", resolve, {once: true});
    step();
  });
}

/** @param {string} address */
function visit(address) {
  return travel(() => location.assign(address));
}

function goBack() {
  return travel(() => history.back());
}

/**
 * @param {string} key
 * @param {Element|null} [target]
 */
function press(key, target = document.activeElement) {
  target?.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}));
  return settle();
}

/** The rows of the card, as "NAME = VALUE". */
function cardRows() {
  return all("#card .pair").map(({children: [name, value]}) => `${name.textContent} = ${value.textContent}`);
}

/**
 * By the Web Content Accessibility Guidelines.
 * @param {Element} text
 * @param {Element} ground
 */
function contrastOf(text, ground) {
  const [dark, light] = [getComputedStyle(text).color, getComputedStyle(ground).backgroundColor].map((color) => {
    const [red, green, blue] = (color.match(/\d+/g) || []).map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }).sort((a, b) => a - b);
  const isOpaque = [text, text.closest(".row") || text].every((each) => getComputedStyle(each).opacity === "1");
  return isOpaque ? (light + 0.05) / (dark + 0.05) : 0;
}

/**
 * @param {string} selector
 * @param {string} [text] that it holds
 */
function click(selector, text = "") {
  all(selector).filter((element) => String(element.textContent).includes(text))[0].click();
  return settle();
}

/**
 * @param {string} id
 * @param {string|number} value
 */
function enter(id, value) {
  inputById(id).value = String(value);
  byId(id).dispatchEvent(new Event("input"));
  return settle();
}

/** @type {(x: number, y: number) => Promise<unknown>} */
const clickMap = (x, y) => {
  const frame = byId("ground").getBoundingClientRect();
  const [across, down] = toScreen(frame, x, y);
  for (const type of ["pointerdown", "pointerup"]) {
    byId("ground").dispatchEvent(new PointerEvent(type, {clientX: frame.left + across, clientY: frame.top + down}));
  }
  return settle();
};

/** @type {(x: number, y: number) => string} */
const colorAt = (x, y) => {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("ground"));
  const [across, down] = toScreen(canvas, x, y);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pixel = pen.getImageData(across, down, 1, 1).data;
  return `#${[...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
};

async function checkReading() {
  expect("the first trigger is shown", texts("#entry h2"), ["opening"]);
  await click(".outline a", "crossing");
  expect("a name leads to its declaration, in sentences", texts(".outline .sentence"), [
    "A unit of settlers enters river", "event.unit.life > 20", "Any of these", "alarms = 0", "Not ann.alive",
    "Deal 25 damage to event.unit", "Raise alarm(who: event.unit)"]);
  expect("with its settings", texts(".head .note"), ["Off at first", "Once"]);
  expect("and its links", texts(".links .line"), ["openingenablescrossing", "crossingstartsalarm"]);
  expect("its graph has a box for each step and an arrow for each way",
    [all(".box").length, all(".shaft").length], [7, 9]);
  const boxes = all(".box").map((box) => box.getBoundingClientRect());
  expect("which runs downwards, with no box on another",
    boxes.slice(1).filter((box, i) => box.top < boxes[i].bottom), []);

  await click("#chinese");
  expect("Chinese is a click away", texts(".outline h3"), ["事件", "条件", "动作"]);
  expect("for sentences and graphs alike", [texts(".outline .sentence")[0], texts(".box")[0]],
    ["settlers 的单位进入 river", "settlers 的单位进入 river"]);
  await click("#english");

  await click(".outline a", "alarms");
  expect("a declaration has its doc", texts(".doc"), ["How often the wolves were called."]);
  expect("and lists its uses", texts(".use > a"), ["crossing", "wolves", "nightfall", "nightfall"]);
  await goBack();
  expect("the browser's Back works", texts("#entry h2"), ["crossing"]);

  await enter("search", "SMELL wolves");
  expect("a search finds words in any order and case", texts("#index .row"),
    ["wolves", "Log “{the number of pack} wolves smell {event.who}”"]);
  await enter("search", "大喊");
  expect("and in either language", texts("#entry h2"), ["nightfall"]);
  await enter("search", "dragon");
  expect("or says that it found nothing",
    [texts("#index .row"), texts("#index .empty")], [[], ["Nothing matches."]]);

  await click("#tab-links");
  expect("the links are drawn",
    texts("#links .box").sort(), ["alarm", "crossing", "dusk", "nightfall", "opening", "wolves"]);
  await click("#tab-map");
  expect("the map has its rock, open ground and unit in their places",
    [colorAt(20.3, 16.3), colorAt(25.3, 16.3), colorAt(2, 5)], [themeColor("rock"), themeColor("land"), colorOf(1)]);
  expect("and no timeline", byId("controls").hidden, true);
  await clickMap(12, 8);
  expect("a click on a region leads to it", texts("#entry h2"), ["river"]);
  expect("which shows its shape", [texts(".outline .sentence"), all(".picture polygon").length],
    [["A rectangle from (10, 0) to (14, 10)"], 1]);
  await visit("#game_action/yell");
  expect("a game's parameter has its doc", texts(".outline .sentence")[2], "volume: int = 1 — From 1 to 11.");
  await visit("#source/ford.xml:44");
  expect("a line of the source leads to what holds it", texts("#entry h2"), ["wolves"]);
}

async function checkHistory() {
  if (window.name === "reloaded") {
    expect("a reload keeps the time, the unit and the language",
      [inputById("time").value, texts("#card-title"), texts("#show-trace")], ["6500", ["ann scout"], ["跟踪"]]);
    expect("and the scroll", byId("story-list").scrollTop, 130);
    return;
  }
  await click(".outline a", "crossing");
  await goBack();
  expect("Back after the first link shows the first page", texts("#entry h2"), ["opening"]);
  await click("#index a", "dusk");
  for (const typed of ["w", "wo", "wolves"]) await enter("search", typed);
  expect("a search shows its best match", texts("#entry h2"), ["wolves"]);
  await goBack();
  expect("and is one step of the history", [texts("#entry h2"), inputById("search").value], [["dusk"], ""]);
  await visit("#trigger/cross");
  expect("an unknown address says so", [texts("#entry h2"), texts(".alike a")], [["Not found"], ["crossing"]]);
  await visit("#map?unit=nobody");
  expect("so does an unknown unit", texts("#remark"), ["No unit or player is called “nobody”."]);

  await click("#show-trace");
  await enter("time", 6500);
  await clickMap(15, 5);
  await until(() => !followRequest);
  byId("story-list").scrollTop = 130;
  await click("#story-list a.start");
  await click("#chinese");
  await click("#cause h3 a");
  await goBack();
  await goBack();
  expect("Back keeps the language, and restores the time and the scroll",
    [texts("#show-trace"), inputById("time").value, byId("story-list").scrollTop], [["跟踪"], "6500", 130]);
  Object.assign(window, {name: "reloaded"});
  location.reload();
  await new Promise(() => {});
}

async function checkMisses() {
  /** @type {(name: string) => Promise<unknown>} */
  const missesOf = (name) => visit(`#trigger/${name}`).then(() => texts(".turns .trace .text"));
  const entering = "← ann enters river";
  expect("a condition that stopped a trigger is shown with its values", await missesOf("toll"), [
    "doesn't start: its condition “event.unit.owner.gold ≥ price” is false (event.unit.owner.gold is 7; " +
    `event.unit.owner is settlers; event.unit is ann; price is 10) ${entering}`]);
  expect("and counted", texts(".obstacles .line"), ["its condition “event.unit.owner.gold ≥ price” is false1×"]);
  await click(".turns .trace");
  expect("it leads to its moment, its cause and its line",
    [inputById("time").value, texts(".chain .text").slice(-2)[0], texts("#cause h3 span")],
    ["4000", "ann enters river", ["toll misses.xml:21"]]);
  expect("a filter says what it wanted", await missesOf("splash"),
    [`doesn't start: its unit is ann, but the filter wants ogre ${entering}`]);
  expect("a trigger that is off says since when", await missesOf("asleep"),
    [`doesn't start: it is disabled, as it was from the start ${entering}`]);
  expect("and who turned it off", await missesOf("shut"),
    ["is disabled by opening", `doesn't start: it was disabled by opening at 0:00.000 ${entering}`]);
  expect("a watch shows each new value", await missesOf("weak"), [1560, 1500].map((life) =>
    `doesn't start: its watch “grum.life < 100” is false (grum.life is ${life})`));
  await missesOf("sentry.roar");
  expect("a trigger of another phase names the unit's",
    texts(".obstacles .sentence"), ["it isn't on in the phase calm"]);
  await missesOf("mourn");
  expect("one that nothing came near says so",
    texts(".turns p"), ["Never started.", "No event of its kinds happened."]);
  await missesOf("spare.idle");
  expect("as does one of a behavior that nothing has", texts(".turns .summary"), ["Nothing had the behavior spare."]);

  await click("#tab-map");
  await click("#show-misses");
  await enter("narrow", "river");
  expect("the near misses of an event are listed together",
    texts("#story-list .text > :first-child").sort(), ["asleep", "shut", "splash", "toll"]);
  await click("#show-trace");
  await enter("narrow", "ann");
  expect("a unit's lines include those in which it hits another",
    texts("#story-list .event .text").filter((text) => text?.includes("grum")).length, 1);
  const rows = async (/** @type {string} */ words) => enter("narrow", words).then(() => storyLines.length);
  await click("#show-firings");
  expect("the filter finds a row by its time, its verb or its cause",
    [await rows("0:05.000 throw"), await rows("opening starts"), await rows("← 5s passed")], [1, 1, 1]);
  await rows("mana");
  expect("an empty list says so, and where to look", texts("#story-list .empty"),
    ["No line matches “mana”. Trace has 2."]);
}

async function checkCards() {
  await click("#tab-map");
  await enter("time", 2500);
  await enter("find", "gru");
  await press("Enter", byId("find"));
  expect("a unit is found by name", [texts("#card-title"), camera.x, camera.y], [["grum ogre"], 30, 15]);
  const some = () => cardRows().filter((row) => !/^(speed|damage|range|cooldown)/.test(row));
  expect("its card has its behavior's variables, its clocks and its properties", [texts("#card h4"), some()],
    [["sentrycalm"], ["patience = 3", "foe = none", "look (Every 2s) = in 1.5s", "mana = 30"]]);
  await enter("time", 7000);
  expect("which follow the clock", [texts("#card h4"), some()],
    [["sentrycross"], ["patience = 3", "foe = ann", "sulk = in 18s", "mana = 5"]]);
  expect("it links to the unit at this moment", byId("card-link").getAttribute("href"), "#map?t=7&unit=grum");

  await visit("#map?t=3&unit=ann&follow=1");
  expect("such a link opens the moment", [inputById("time").value, texts("#card-title"), camera.x],
    ["3000", ["ann scout"], 8]);
  await enter("time", 6000);
  expect("the camera follows", camera.x, 14);
  await click("#follow");
  await enter("time", 7000);
  expect("until it is told not to", camera.x, 14);
  await enter("search", "grum");
  await click("#index a", "In the game");
  expect("the search finds units too", texts("#card-title"), ["grum ogre"]);
}

async function checkChinese() {
  expect("a page opens at its address, in the language of --language", texts(".outline h3"), ["事件", "条件", "动作"]);
  expect("fields and it are Chinese", /它\.隐藏/.test(String(texts(".outline .test"))), true);
  await visit("#trigger/splash");
  expect("so are reasons", texts(".turns .trace .sentence"), ["未启动：事件的 单位 是 ann，而筛选要求 ogre"]);
  const names = new Set([...data.entries.flatMap(({name}) => name.split(".")), "patience", "foe", "volume", "Ha", "s"]);
  const words = allLines().flatMap((line) => unmarked(textAt(lineAt(line).text)).match(/[A-Za-z_]+/g) || []);
  expect("the trace has no English but the map's own names",
    [...new Set(words)].filter((word) => !names.has(word)), []);
  expect("and tells of effects", allLines().some((line) => unmarked(textAt(lineAt(line).text)) ===
    "grum 受到伤害，生命降至 1500"), true);
}

async function checkKeys() {
  const stops = all("a, button, input, select, [tabindex]").filter((each) => each.tabIndex >= 0 && each.offsetParent);
  expect("the index is one stop for Tab, and the first trigger comes soon after",
    [stops.filter((each) => each.closest("#index")).length, stops.findIndex((each) => each.closest("#entry")) < 10],
    [1, true]);
  await click("#skip");
  expect("or at once", document.activeElement?.id, "entry");
  await press("/");
  await press("ArrowDown");
  await press("ArrowDown");
  await press("ArrowDown");
  expect("arrows go down the index", document.activeElement?.getAttribute("href"), "#trigger/toll");
  await press("/");
  await enter("search", "splash");
  await press("Enter");
  expect("Enter opens what the search found", [texts("#entry h2"), document.activeElement?.id], [["splash"], "entry"]);
  await click("#tab-map");
  byId("ground").focus();
  const {x, y, scale} = camera;
  for (const key of ["ArrowRight", "ArrowUp", "+"]) await press(key);
  expect("keys move and zoom the map", [camera.x > x, camera.y > y, camera.scale > scale, shown.time],
    [true, true, true, 0]);
  Object.assign(camera, {x: 29, y: 15});
  await press("Enter");
  expect("and pick a unit", texts("#card-title"), ["grum ogre"]);
  const future = all("#story-list .future .text *");
  expect("rows that are still to come can be read",
    [future.length > 0, future.filter((text) => contrastOf(text, byId("story")) < 4.5)], [true, []]);
}

async function checkPhone() {
  /** @param {HTMLElement} part */
  const isWhole = (part) => part.scrollWidth <= part.clientWidth && part.getBoundingClientRect().right <= innerWidth;
  expect("on a phone the slider and the map are as wide as the screen",
    [innerWidth, byId("time").clientWidth > 330, byId("ground").clientWidth > 360], [390, true, true]);
  expect("a life is shown whole", [texts(".life span"), all(".life span").every(isWhole)], [["1560 / 1560"], true]);
  expect("nothing of the timeline sticks out", all("body, header, #card, #story-bar, #controls").every(isWhole), true);
  await visit("#trigger/toll");
  expect("nor of a trigger", [all("body, #entry").every(isWhole), byId("entry").clientWidth > 360], [true, true]);
}

// server.c tells what happens.
async function checkServer() {
  expect("a server's recording says what it is", [texts("#about .sentence"), texts(".notice")],
    [["A replay of whole.rec.", "It was stopped at 0:10.000, before the game was over."], []]);
  await enter("find", "hero");
  await press("Enter", byId("find"));
  expect("a unit that the host spawned is found where it first appears", inputById("time").value, "1000");
  const places = [1000, 2250, 3400, 4000, 5000, 6900].map((time) =>
    placeAt(timeline.units[shown.unit], time).map((number) => Math.round(number * 100) / 100));
  expect("and walks its way, though the server didn't advance meanwhile", places,
    [[0, 0], [6.25, 0], [12, 0], [12, 3], [16, 4], [20, 4]]);
  await enter("time", 7500);
  await click("#legend a", "eve");
  const some = () => cardRows().filter((row) => /^(thrash|hits|gold|present)/.test(row));
  expect("a player's card has its objectives, behaviors and properties", [texts("#card-title"), some()],
    [["eve Player"], ["thrash = Thrash the ogre — active, 1 / 3", "hits = 1", "present = true", "gold = 5"]]);
  await enter("time", 8000);
  expect("which follow the clock", some().slice(1), ["hits = 2", "present = true", "gold = 10"]);
  await click("#card-lines");
  expect("and leads to its lines", texts("#story-list .start .text"),
    ["welcome starts", "quest.begin (eve) starts", "quest.hit (eve) starts", "quest.hit (eve) starts"]);
}

async function checkFromSave() {
  expect("after a save, no trigger is said never to have started", texts(".turns p")[0],
    "Didn't start after the save at 0:07.000. It may have before.");
  await visit("#map?player=eve");
  expect("the timeline begins with what the save held",
    [inputById("time").min, cardRows().includes("hits = 1"), texts("#about .sentence")[1]],
    ["7000", true, "It begins with a save at 0:07.000, and tells nothing of what happened before."]);
}

async function checkCutOff() {
  expect("a recording that is cut off says so on every tab", texts(".notice.warning > .sentence"),
    ["The recording is cut off at 0:02.000: its game crashed there, or went on unrecorded."]);
  expect("and says nothing of what came later",
    texts(".turns p")[0], "Hadn't started by 0:02.000, where the page ends.");
}

async function checkDiverged() {
  expect("a replay that diverged says when",
    String(texts(".notice.error")).startsWith("The replay diverged at 0:05.000"), true);
  expect("and how", ["who comes?", "go away"].map((text) => String(texts(".notice pre")).includes(text)), [true, true]);
  expect("and that the map is another", String(texts(".notice.warning")).includes("made with another map"), true);
  await click(".notice a");
  expect("it leads to that moment", [byId("map").hidden, inputById("time").value], [false, "5000"]);
}

async function checkScenario() {
  expect("a test that failed says when", texts(".notice.error > .sentence"),
    ["The test “two blows earn twelve” failed at 0:02.000."]);
  expect("and why, without its writer's folders",
    [/^zone-scenario\.xml:7/, /dee\.gold is 10/].map((part) => part.test(String(texts(".notice pre")))), [true, true]);
  await visit("#map?t=1.5&player=dee");
  expect("its players have cards", cardRows().includes("hits = 1"), true);
  expect("and its firings are listed", texts("#story-list .text").filter((text) => text?.startsWith("quest.hit")),
    ["quest.hit (dee) starts", "quest.hit (dee) starts"]);
}

// ann walks from x = 2 at 2 a second: she enters the river at 4s, reaches the camp at 14s, and holds until 19s.
async function checkTimeline() {
  await click("#tab-map");
  await enter("time", 3000);
  expect("a unit is where it has walked to",
    [colorAt(8, 5) === colorOf(1), colorAt(2, 5) === colorOf(1)], [true, false]);
  expect("one that isn't yet made isn't drawn", colorAt(30, 15) === colorOf(2), false);
  const stale = [4000, 3999, 15000, 30000, 13999, 14000, 0, 20000, 3000].filter((time) => {
    seek(time);
    const states = timeline.units.map((track) => stateAt(track, time));
    const right = states.flatMap((state, unit) =>
      state ? [...placeAt(timeline.units[unit], time), state.life / state.maxLife] : []);
    return String(figuresNow().flatMap(({x, y, health}) => [x, y, health])) !== String(right);
  });
  expect("no unit stays behind when the clock jumps", stale, []);
  await clickMap(8, 5);
  expect("a click shows its life and its orders", [texts("#card .life span"), texts("#card li")],
    [["100 / 100"], ["move to (30, 5)", "hold position for 5s"]]);
  await enter("time", 15000);
  expect("which follow the clock",
    [texts("#card .life span"), texts("#card li")], [["75 / 100"], ["hold position for 5s"]]);
  await clickMap(30, 15);
  expect("a monster has its owner and its phase", texts("#card .note"), ["wild", "prowling"]);
  await click("#card-close");
  expect("its card closes", byId("card").hidden, true);

  // Along y = 18, the terrain has rock from 18 to 22. The opening blocks 24 to 38, and the wolves change that.
  const ground = [3999, 4000, 0, 15000].map((time) => {
    seek(time);
    return [3.3, 21.3, 25.3, 33.3].map((x) => colorAt(x, 18.3) === themeColor("rock") ? "#" : ".").join("");
  });
  expect("blocked ground follows the clock, both ways", ground, [".###", "#..#", ".###", "#..#"]);

  await click("#show-variables");
  expect("variables have their values", texts(".variable .value"), ["1", "[wolf#2, wolf#3]", "[5, 10]", "7", "8"]);
  expect("the players' properties among them", texts(".variable a").slice(3), ["settlers.gold", "wild.gold"]);
  await enter("time", 3999);
  expect("and earlier their earlier ones", texts(".variable .value"), ["0", "[]", "[5, 10]", "7", "7"]);

  await click("#show-firings");
  expect("firings and logs are listed", texts("#story-list .text"),
    ["opening starts", "crossing starts", "wolves starts",
      "2 wolves smell ann", "guard.wake (wolf#2) starts", "guard.wake (wolf#3) starts"]);
  expect("each with its cause", texts("#story-list .after").slice(1, 4),
    ["← ann enters river", "← alarm (who: ann)", "← 2s has passed"]);
  await enter("time", 5000);
  await until(() => !followRequest);
  expect("those still to come are dimmed", all("#story-list .future").length, 2);
  await click("#story-list a", "wolves starts");
  expect("a click on a firing goes to its time", inputById("time").value, "4000");
  expect("and shows what caused it", texts(".chain .text").slice(-5), ["ann enters river",
    "crossing starts", "Raise alarm(who: event.unit)", "alarm (who: ann)", "wolves starts"]);
  expect("and what followed", texts(".followers .text").includes("2 wolves smell ann"), true);
  await click("#chinese");
  expect("in Chinese too", texts(".chain .text").slice(-5, -3), ["ann 进入 river", "crossing 启动"]);
  await click("#english");
  await click("#previous");
  expect("the firing before it is a step away", texts(".chain .current .text"), ["crossing starts"]);
  zoom(20, [2, 5]);
  await enter("narrow", "wolf#3");
  expect("the list narrows to a unit", texts("#story-list .text"), ["guard.wake (wolf#3) starts"]);
  await click("#story-list a");
  expect("the map goes to a firing's unit if that is out of sight", [camera.x, camera.y], [30, 15]);
  expect("a firing by the clock has its event's sentence", texts(".chain .text").slice(-2)[0], "2s has passed");

  inputById("speed").value = "64";
  await click("#play");
  await until(() => !playing);
  expect("playing runs to the end, and stops", [inputById("time").value, playing], ["30000", false]);
  await visit("#trigger/nightfall");
  expect("a trigger that never started says so", texts(".turns p")[0], "Never started.");
}

async function checkAwkwardText() {
  const text = "\x3c/script><b id=\"planted\">'\\N\\\"&lt;\u2028{a} [b] \\";
  expect("a map's name stays text", texts("h1"), ["</title><b>\"a\"\\</b>"]);
  expect("so does a doc", texts(".doc"), ["\x3c/script><img id=\"planted\" src=x>\x3c!-- @SCRIPT@ $3"]);
  expect("a sentence", texts(".outline .sentence")[1], `Log “${text}”`);
  expect("and a box of a graph", texts(".box")[1], `Log “${text}”`);
  await click("#tab-map");
  expect("and a log in the timeline", texts("#story-list .output .text"), [text]);
  expect("none of it became an element", all("#planted, b, img").length, 0);
  await click("#tab-entries");
  await click("#index a", "试探");
  expect("a Chinese name has an address",
    [location.hash, texts("#entry h2")], [`#trigger/${encodeURI("试探")}`, ["试探"]]);
}

async function checkMonsters() {
  /** @type {(sentences: string[]) => string[]} */
  const missing = (sentences) => sentences.filter((sentence) => !texts("#entry .outline .sentence").includes(sentence));
  await visit("#trigger/fighter.notice");
  expect("stances, modifiers, waiting orders and resets are said", missing([
    "An enemy unit comes within sight of self",
    "Modify speed of self times 2, for this phase",
    "End the modifier slow on speed of self",
    "Order self (insert), with priority 2, and wait for the block for at most 9s",
    "Reset this behavior",
    "If it is cancelled",
    "Reset notice",
  ]), []);
  await visit("#trigger/werewolf.turn");
  expect("so is an action that answers",
    missing(["withdraw (amount: 3), and wait for the game for at most 2s, with its answer in purse"]), []);
  await visit("#behavior/werewolf");
  expect("inherited parts are marked",
    missing(["sight: real = 5 (from fighter) — How far it sees.", "idle (from fighter)"]), []);
  await click("#tab-map");
  await enter("time", 500);
  chooseHolder(0, 0);
  await settle();
  const before = texts("#card-title");
  await enter("time", 1000);
  expect("a unit's card follows its type", [before, texts("#card-title")], [["ann man"], ["ann wolf"]]);
}

async function checkCrowd() {
  expect("an index of 1,000 triggers makes only the rows in sight", all("#index .row").length < 60, true);
  await enter("search", "idle1000");
  expect("and finds the last", texts("#entry h2"), ["idle1000"]);
  await click("#tab-map");
  await enter("time", 2000);
  expect("a large page comes packed", String(byId("data").textContent)[0], '"');
  expect("10,000 units are drawn", [figuresNow().length, colorAt(99, 99)], [10000, colorOf(1)]);
  expect("a blow and a death show at their own instants, between samples",
    [2009, 2010, 2019, 2020].map((time) => stateAt(timeline.units[0], time)?.life), [100, 70, 70, 0]);
  expect("those that rest take two waypoints", Math.max(...timeline.units.map(({path}) => path.length / 3)), 2);
  expect("the page says that it cut the trace", byId("story-note").hidden, false);
  expect("but a rare trigger's lines are kept", texts("#story-list .output .text"), ["at last"]);
  expect("and a busy one's starts are all counted", verdictOn(findEntry("trigger/busy")).starts, 4);
  await click("#show-trace");
  await enter("narrow", "rat#5001");
  expect("one of the crowd keeps its blows, though their trigger's lines are cut",
    texts("#story-list .effect .sentence"),
    ["rat#5001 appears at (0, 50)", "rat#5001 is damaged, to a life of 90", "rat#5001 is damaged, to a life of 80"]);
}

/** @param {() => Promise<void>} scenario */
async function runChecks(scenario) {
  addEventListener("error", ({message}) => expect("the page throws nothing", message, ""));
  try {
    await started;
    await scenario();
  } catch (error) {
    expect(`${scenario.name} throws nothing`, String(error), "");
  }
  parent.postMessage("DONE", "*");
}
