// What the page says of the game as a whole, and of how each trigger fared in it.

const FIRST_TURNS = 8;

const verdictByEntry = once(() => new Map(timeline.verdicts.map((verdict) => [verdict.entry, verdict])));

/** @param {number} trigger */
function verdictOn(trigger) {
  return /** @type {Verdict} */ (verdictByEntry().get(trigger));
}

/** @param {Notice} notice */
function makeNotice({level, text, time, details}) {
  const notice = make("div", `notice ${level}`, render(marked(text)));
  if (time !== undefined) notice.append(" ", makeLink(`#map?t=${time / 1000}`, "name", say("Go there")));
  if (details) notice.append(make("details", "", make("summary", "", say("Details")), make("pre", "", details)));
  return notice;
}

/** What casts doubt on the game stands over every tab, and the rest only over the timeline. */
function showNotices() {
  const plain = timeline.notices.filter(({level}) => level === "plain");
  byId("notices").replaceChildren(...timeline.notices.filter(({level}) => level !== "plain").map(makeNotice));
  byId("about").replaceChildren(...plain.flatMap(({text}) => [render(marked(text)), " "]));
}

/** @param {Verdict} verdict */
function sayStarts({starts}) {
  if (timeline.fromSave) {
    return starts ? say("Starts since the save at {}: {}", clockText(timeline.start), starts) :
      say("Didn't start after the save at {}. It may have before.", clockText(timeline.start));
  }
  if (starts) return say("Starts: {}", starts);
  const isWhole = timeline.notices.every(({level}) => level === "plain");
  return isWhole ? say("Never started.") : say("Hadn't started by {}, where the page ends.", clockText(timeline.end));
}

/** @param {number} trigger */
function makeTurns(trigger) {
  const verdict = verdictOn(trigger);
  const card = makeCard("turns", say("In the game"), make("p", "", sayStarts(verdict)));
  if (verdict.summary) card.append(make("p", "summary", render(textAt(verdict.summary))));
  if (verdict.obstacles.length) {
    card.append(make("h3", "", say("What kept it from starting")),
      makeSome("obstacles", [...verdict.obstacles].sort((a, b) => b.count - a.count), ({text, count}) =>
        make("div", "line skip", make("i", "dot"), render(textAt(text)), make("small", "", say("{}×", count)))));
  }
  if (verdict.until !== undefined) {
    card.append(make("p", "faint",
      say("Events that didn't reach it were looked at only until {}. map-view --keep looks at all.",
        clockText(verdict.until))));
  }
  const turns = turnsByTrigger().get(trigger) || [];
  const count = verdict.obstacles.reduce((sum, obstacle) => sum + obstacle.count, verdict.starts);
  if (turns.length) {
    card.append(make("h3", "", say(turns.length < count ? "Some of those times" : "Each time")),
      makeSome("", turns, (line) => makeLine(line, "trigger"), FIRST_TURNS));
  }
  return card;
}
