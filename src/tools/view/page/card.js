// The card of the chosen unit or player, and finding one by name.

const CARD_WIDTH = 5;
const MOST_NAMES_OFFERED = 20;

/** @typedef {NonNullable<ReturnType<typeof stateAt>>} UnitState */
/** @typedef {{since: number, label: Timeline["labels"][0], text: number, left: number, period: number}} CardRow */

/**
 * What keeps each of the card's rows up with the clock.
 * @type {(() => void)[]}
 */
let rowUpdates = [];

/**
 * @param {Card} card
 * @param {number} end of the changes so far
 */
function rowsOf(card, end) {
  /** @type {Map<number, CardRow>} */
  const rows = new Map();
  for (let at = 0; at < end; at += CARD_WIDTH) {
    const [since, label, text, left, period] = card.slice(at, at + CARD_WIDTH);
    if (text < 0) rows.delete(label);
    else rows.set(label, {since, label: timeline.labels[label], text, left, period});
  }
  return [...rows.values()];
}

/** @param {CardRow} row */
function timeLeft({since, left, period}) {
  const over = shown.time - since - left;
  return over < 0 ? -over : period ? period - over % period : 0;
}

/**
 * @param {CardRow} row
 * @param {number} first when the card began
 */
function makeCardRow(row, first) {
  const value = row.left ? make("span", "value") : render(textAt(row.text));
  const element = make("div", `pair ${row.label.kind}`, render(textAt(row.label.text)), value);
  rowUpdates.push(() => {
    if (row.left) value.textContent = say("in {}s", timeLeft(row) / 1000);
    else element.classList.toggle("match", row.since > first && shown.time - row.since < 1000);
  });
  return element;
}

/**
 * @param {CardRow[]} rows
 * @param {number} first
 */
function makeSections(rows, first) {
  /** @type {(heading: HTMLElement, part: CardRow[]) => HTMLElement} */
  const section = (heading, part) => make("section", "", heading, ...part.map((row) => makeCardRow(row, first)));
  /** @type {(kind: string, behavior?: number) => CardRow[]} */
  const ofKind = (kind, behavior = -1) => rows.filter(({label}) => label.kind === kind && label.behavior === behavior);
  return [
    ...ofKind("objective").length ? [section(make("h3", "", kindName("objective", true)), ofKind("objective"))] : [],
    ...rows.filter(({label}) => label.kind === "behavior").map(({label: {behavior}, text}) => section(
      make("h4", "", linkTo(behavior), text ? make("span", "note", render(textAt(text))) : ""),
      [...ofKind("variable", behavior), ...ofKind("clock", behavior)])),
    ...ofKind("field").length ? [section(make("h3", "", say("Properties")), ofKind("field"))] : [],
  ];
}

/** @param {UnitState} state */
function makeUnitNotes({presence, owner}) {
  const notes = make("div", "notes");
  if (owner) notes.append(makeLink(addressOfHolder({name: playerName(owner), unit: -1}), "note", playerName(owner)));
  if (presence !== SHOWN) notes.append(make("span", "note", say(presence === PAUSED ? "Paused" : "Hidden")));
  return notes;
}

/** @param {UnitState} state */
function makeLife({life, maxLife}) {
  const meter = make("meter", "");
  Object.assign(meter, {max: maxLife, low: maxLife * 0.35, optimum: maxLife, value: life});
  return make("section", "life", make("h3", "", say("Life"), make("span", "", `${life} / ${maxLife}`)), meter);
}

/** @param {UnitState} state */
function makeOrders({orders}) {
  const queue = textAt(orders).split("\n").filter(Boolean).map((order) => make("li", "", render(order)));
  return make("section", "", make("h3", "", say("Orders")),
    queue.length ? make("ol", "", ...queue) : make("p", "faint", say("Idle")));
}

/**
 * @param {Track} track
 * @param {UnitState|null} state
 * @param {CardRow[]} rows
 */
function makeUnitBody(track, state, rows) {
  if (!state) {
    return [make("p", "faint",
      track.states.length ? say("Not in the game until {}.", clockText(track.states[0])) : say("Not in the game now"))];
  }
  if (state.presence === GONE) {
    return [make("p", "faint", say("Gone since {}. This is how it was last seen.", clockText(state.since))),
      ...makeSections(rows.filter(({label}) => label.kind !== "clock"), track.card[0])];
  }
  return [makeUnitNotes(state), makeLife(state), makeOrders(state), ...makeSections(rows, track.card[0])];
}

function chosenName() {
  return shown.unit >= 0 ? unitName(shown.unit) : playerName(shown.player);
}

function showCard() {
  const track = timeline.units[shown.unit];
  const {card} = track || timeline.playerCards[shown.player - 1] || {card: null};
  byId("card").hidden = !card;
  if (!card) return;
  const state = track ? stateAt(track, shown.time) : null;
  const end = recordAt(card, CARD_WIDTH, shown.time) + CARD_WIDTH;
  byId("follow").hidden = !track;
  byId("follow").setAttribute("aria-pressed", String(shown.follows));
  byId("card-link").setAttribute("href", addressNow());
  byId("card-link").textContent = say("Copy link");
  // Left alone while nothing in it changes, so that its links can be clicked as the game plays.
  const contents = `${language} ${shown.unit} ${shown.player} ${state && state.since} ${end}`;
  if (byId("card").dataset.contents !== contents) {
    byId("card").dataset.contents = contents;
    rowUpdates = [];
    const rows = rowsOf(card, end);
    const type = track ? (state || track).type : -1;
    byId("card-title").replaceChildren(chosenName(), " ",
      type >= 0 ? linkTo(type) : make("small", "", track ? "" : kindName("player")));
    byId("card-body").replaceChildren(...track ? makeUnitBody(track, state, rows) :
      rows.length ? makeSections(rows, card[0]) : [make("p", "faint", say("Not in the game now"))]);
  }
  for (const update of rowUpdates) update();
}

/**
 * @param {number} unit or -1
 * @param {number} player or 0
 */
function chooseHolder(unit, player) {
  Object.assign(shown, {unit, player, follows: shown.follows && unit >= 0});
  showCard();
  drawGround();
}

/** @param {boolean} wanted */
function setFollowing(wanted) {
  shown.follows = wanted && shown.unit >= 0;
  if (shown.follows) centerOn(timeline.units[shown.unit], shown.time);
  showCard();
  drawGround();
}

/**
 * Opens a card at the present time, or else when its unit or player first appears.
 * @param {Holder} holder
 */
function seekOut({unit, player}) {
  const [first = shown.time] = unit >= 0 ? timeline.units[unit].states : timeline.playerCards[player - 1].card;
  Object.assign(shown, {unit, player, follows: shown.follows && unit >= 0, time: Math.max(shown.time, first)});
  if (unit >= 0) centerOn(timeline.units[unit], shown.time);
}

/** @param {string} message about the map, or "" */
function showRemark(message) {
  byId("remark").textContent = message;
}

function findByName() {
  const name = inputById("find").value.trim();
  const [holder] = name ? findHolders(name) : [];
  if (holder) navigate(addressOfHolder(holder));
  else showRemark(name ? say("No unit or player is called “{}”.", name) : "");
}

/** @param {Event} event */
function offerNames(event) {
  showRemark("");
  // A name that is picked from the list arrives as no ordinary typing.
  if (event.isTrusted && !/^(insert(Text|Composition|FromPaste)|delete)/.test(Object(event).inputType)) findByName();
  byId("names").replaceChildren(...findHolders(inputById("find").value).slice(0, MOST_NAMES_OFFERED)
    .map(({name}) => new Option(name, name)));
}

/** @param {MouseEvent} event */
async function copyLink(event) {
  event.preventDefault();
  remember();
  try {
    await navigator.clipboard.writeText(location.href);
    byId("card-link").textContent = say("Copied");
  } catch (error) {
    showRemark(say("The link is in the address bar."));
  }
}

function startCard() {
  byId("find").hidden = !data.timeline;
  byId("find").oninput = offerNames;
  byId("find").onkeydown = ({key, isComposing}) => {
    if (key === "Enter" && !isComposing) findByName();
  };
  byId("follow").onclick = () => setFollowing(!shown.follows);
  byId("card-close").onclick = () => chooseHolder(-1, 0);
  byId("card-link").onclick = copyLink;
  byId("card-lines").onclick = () => {
    inputById("narrow").value = chosenName();
    chooseStory(storyKind === "misses" ? "misses" : "trace");
    byId("story").scrollIntoView({block: "nearest"});
  };
}
