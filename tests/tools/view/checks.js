// What page.sh checks, by using a page as its reader would. It runs inside the page, after the page's own script.

/** @type {string[]} */
const results = [];

/**
 * @param {string} description
 * @param {unknown} found
 * @param {unknown} wanted
 */
function expect(description, found, wanted) {
  const [got, right] = [JSON.stringify(found), JSON.stringify(wanted)];
  results.push(got === right ? `RESULT passed ${description}` : `RESULT failed ${description}: got ${got}`);
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/** @param {string} selector */
function texts(selector) {
  return all(selector).map((element) => element.textContent);
}

function settle(milliseconds = 50) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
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
  history.back();
  await settle(500);
  expect("the browser's Back works", texts("#entry h2"), ["crossing"]);

  await enter("search", "SMELL wolves");
  expect("a search finds words in any order and case", texts("#index .row"),
    ["wolves", "Log “{the number of pack} wolves smell {event.who}”"]);
  await enter("search", "大喊");
  expect("and in either language", texts("#entry h2"), ["nightfall"]);
  await enter("search", "dragon");
  expect("or says that it found nothing",
    [texts("#index .row"), byId("index").dataset.empty], [[], "Nothing matches."]);

  await click("#tab-links");
  expect("the links are drawn",
    texts("#links .box").sort(), ["alarm", "crossing", "dusk", "nightfall", "opening", "wolves"]);
  await click("#tab-map");
  expect("the map has its rock, open ground and unit in their places",
    [colorAt(20.3, 16.3), colorAt(25.3, 16.3), colorAt(2, 5)], [themeColor("rock"), themeColor("land"), colorOf(1)]);
  expect("and no timeline", byId("controls").hidden, true);
  await clickMap(12, 8);
  expect("a click on a region leads to it", texts("#entry h2"), ["river"]);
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
  expect("a click shows its life and its orders", [texts("#unit h3 span"), texts("#unit li")],
    [["100 / 100"], ["move to (30, 5)", "hold position for 5s"]]);
  await enter("time", 15000);
  expect("which follow the clock",
    [texts("#unit h3 span"), texts("#unit li")], [["75 / 100"], ["hold position for 5s"]]);
  await clickMap(30, 15);
  expect("a monster has its owner and its phase", texts("#unit .note"), ["wild", "guard.prowling"]);
  await click("#unit .close");
  expect("its card closes", byId("unit").hidden, true);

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
  await settle(200);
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
  await settle(5000);
  expect("playing runs to the end, and stops", [inputById("time").value, playing], ["30000", false]);
  location.hash = "#trigger/nightfall";
  await settle();
  expect("a trigger that never started says so", texts(".turns p"), ["Never started."]);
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
  expect("a Chinese name has an address", findEntry(location.hash.slice(1)), shownEntry);
}

async function checkMonsters() {
  /** @type {(name: string) => Promise<unknown>} */
  const open = (name) => {
    location.hash = name;
    return settle();
  };
  /** @type {(sentences: string[]) => string[]} */
  const missing = (sentences) => sentences.filter((sentence) => !texts("#entry .outline .sentence").includes(sentence));
  await open("trigger/fighter.notice");
  expect("stances, modifiers, waiting orders and resets are said", missing([
    "An enemy unit comes within sight of self",
    "Modify speed of self times 2, for this phase",
    "End the modifier slow on speed of self",
    "Order self (insert), with priority 2, and wait for the block for at most 9s",
    "Reset this behavior",
    "If it is cancelled",
    "Reset notice",
  ]), []);
  await open("trigger/werewolf.turn");
  expect("so is an action that answers",
    missing(["withdraw (amount: 3), and wait for the game for at most 2s, with its answer in purse"]), []);
  await open("behavior/werewolf");
  expect("inherited parts are marked",
    missing(["sight: real = 5 (from fighter) — How far it sees.", "idle (from fighter)"]), []);
  await click("#tab-map");
  await enter("time", 500);
  chooseUnit(0);
  await settle();
  const before = texts("#unit h2");
  await enter("time", 1000);
  expect("a unit's card follows its type", [before, texts("#unit h2")], [["ann man"], ["ann wolf"]]);
}

async function checkCrowd() {
  expect("an index of 1,000 triggers makes only the rows in sight", all("#index .row").length < 60, true);
  await enter("search", "idle1000");
  expect("and finds the last", texts("#entry h2"), ["idle1000"]);
  await click("#tab-map");
  await enter("time", 2000);
  expect("a large timeline comes packed", typeof data.timeline, "string");
  expect("10,000 units are drawn", [figuresNow().length, colorAt(99, 99)], [10000, colorOf(1)]);
  expect("a blow and a death show at their own instants, between samples",
    [2009, 2010, 2019, 2020].map((time) => stateAt(timeline.units[0], time)?.life), [100, 70, 70, 0]);
  expect("those that rest take two waypoints", Math.max(...timeline.units.map(({path}) => path.length / 3)), 2);
  expect("the page says that it cut the trace", byId("story-note").hidden, false);
  expect("but a rare trigger's lines are kept", texts("#story-list .output .text"), ["at last"]);
  expect("and a busy one's starts are all counted", timeline.starts[findEntry("trigger/busy")], 4);
}

/** @param {() => Promise<void>} scenario */
async function runChecks(scenario) {
  addEventListener("error", ({message}) => expect("the page throws nothing", message, ""));
  // Headless Chromium draws frames by the real clock, while these checks run by a virtual one.
  window.requestAnimationFrame = (step) => setTimeout(step, 16);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
  try {
    await started;
    await settle();
    await scenario();
    document.body.append(make("p", "", "ALL CHECKED"));
  } catch (error) {
    expect("the checks throw nothing", String(error), "");
  }
  document.body.append(make("pre", "", `\n${results.join("\n")}\n`));
}
