// Draws the diagrams that Graphviz laid out, and the tab of who starts whom.

const DIAGRAM_MARGIN = 14;
const FIRST_PARTS = 12;
const SMALLEST_ZOOM = 0.65;
const SMALLER_TEXT = ["92%", "84%", "76%"];
const LINK_KINDS = ["starts", "enables", "stops", "wakes"];

/**
 * @param {string} tag
 * @param {Record<string, string|number>} attributes
 */
function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {Layout["arrows"][0]} arrow */
function makeArrow([kind, , , ...curve]) {
  const group = makeSvg("g", {class: `arrow ${kind}`});
  if (curve.length < 8) return group;
  const [x, y] = curve.slice(-2);
  let back = curve.length - 4;
  while (back > 0 && Math.hypot(curve[back] - x, curve[back + 1] - y) < 4) back -= 2;
  const angle = Math.atan2(y - curve[back + 1], x - curve[back]) * 180 / Math.PI;
  group.append(
    makeSvg("path", {class: "shaft", d: `M${curve.slice(0, 2)}C${curve.slice(2)}`}),
    makeSvg("path", {d: "M0 0L-8 -3.5V3.5Z", transform: `translate(${x} ${y}) rotate(${angle})`}));
  if (kind === "yes" || kind === "no") {
    const reach = 13 / Math.max(1, Math.hypot(curve[4] - curve[0], curve[5] - curve[1]));
    const [across, down] = [(curve[4] - curve[0]) * reach, (curve[5] - curve[1]) * reach];
    const [side, anchor] = across < -2 ? [-7, "end"] : [7, "start"];
    const above = Math.abs(across) > 10 ? 5 : 0;
    const label = makeSvg("text",
      {x: curve[0] + across + side, y: curve[1] + down + 2 - above, "text-anchor": anchor});
    label.textContent = say(kind);
    group.append(label);
  }
  return group;
}

/**
 * @param {Layout["boxes"][0]} box
 * @param {number} text
 */
function makeBox([kind, x, y, width, height], text) {
  const box = make("div", `box ${kind}`, render(textAt(text)));
  box.title = unmarked(textAt(text));
  box.style.cssText = `left: ${x - width / 2}px; top: ${y - height / 2}px; width: ${width}px; height: ${height}px`;
  return box;
}

/**
 * The boxes' sizes were guessed without the reader's fonts, so text that doesn't fit is set smaller.
 * @param {HTMLElement} sheet
 */
function fitTexts(sheet) {
  let tight = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(".sentence")]);
  for (const size of SMALLER_TEXT) {
    tight = tight.filter((text) => text.scrollHeight > text.clientHeight + 2);
    for (const text of tight) text.style.fontSize = size;
  }
}

/** @param {Diagram} diagram */
function makeDiagram(diagram) {
  const {width, height, boxes, arrows} = data.layouts[diagram.layout];
  if (!width) {
    return make("p", "faint",
      say("Not drawn: it is too large, or the page was made with --no-graphs. map-view --dot writes it."));
  }
  const lines = makeSvg("svg", {width, height});
  const shafts = arrows.map(makeArrow);
  for (const shaft of shafts) lines.append(shaft);
  const sheet = make("div", "sheet", lines);
  sheet.style.cssText = `width: ${width}px; height: ${height}px; margin: ${DIAGRAM_MARGIN}px auto`;
  boxes.forEach((each, place) => {
    const box = makeBox(each, diagram.texts[place]);
    box.onpointerenter = box.onpointerleave = ({type}) => arrows.forEach(([, from, to], number) =>
      shafts[number].classList.toggle("lit", type === "pointerenter" && (from === place || to === place)));
    sheet.append(box);
  });
  const frame = make("div", "diagram", sheet);
  // By then its caller has put it in the page.
  queueMicrotask(() => {
    fitTexts(sheet);
    const spare = frame.clientWidth - frame.scrollWidth - DIAGRAM_MARGIN;
    if (frame.scrollWidth > frame.clientWidth) {
      sheet.style.setProperty("zoom", String(Math.max(SMALLEST_ZOOM, (width + spare) / width)));
    }
  });
  return frame;
}

/**
 * The outline of a region or a path, by itself.
 * @param {Shape[]} shapes
 * @param {boolean} closed
 * @param {number[]} bounds
 */
function makePicture(shapes, closed, [left, bottom, right, top]) {
  const margin = 0.05 * Math.max(right - left, top - bottom) || 1;
  const picture = makeSvg("svg", {
    class: `picture ${closed ? "region" : "path"}`,
    viewBox: [left - margin, -top - margin, right - left + 2 * margin, top - bottom + 2 * margin].join(" "),
  });
  for (const {radius, points} of shapes) {
    const onScreen = points.map((number, at) => at % 2 ? -number : number);
    picture.append(points.length === 2 ? makeSvg("circle", {cx: points[0], cy: -points[1], r: radius || margin / 4}) :
      makeSvg(closed ? "polygon" : "polyline", {points: onScreen.join(" ")}));
  }
  return picture;
}

const diagramOf = once(() => new Map(data.diagrams.map((diagram) => [diagram.owner, diagram])));

const linkDiagrams = once(() => data.diagrams.filter(({kind}) => kind === "links")
  .sort((a, b) => data.layouts[b.layout].arrows.length - data.layouts[a.layout].arrows.length));

/** Each entry's links, from it or to it. */
const linksByEntry = once(() => {
  /** @type {Map<number, {kind: string, from: number, to: number}[]>} */
  const found = new Map();
  for (const diagram of linkDiagrams()) {
    const entries = diagram.texts.map((text) => linksOf(data.texts[text])[0]);
    for (const [kind, from, to] of data.layouts[diagram.layout].arrows) {
      const link = {kind, from: entries[from], to: entries[to]};
      for (const end of new Set([link.from, link.to])) addTo(found, end, link);
    }
  }
  return found;
});

/** @param {string} kind */
function makeVerb(kind) {
  return make("span", `verb ${kind}`, sayWord(kind));
}

function showLinks() {
  const heading = make("div", "heading", make("h2", "", say("Who starts, enables and stops whom")),
    ...LINK_KINDS.map(makeVerb));
  byId("links").replaceChildren(heading, linkDiagrams().length ?
    makeSome("parts", linkDiagrams(), makeDiagram, FIRST_PARTS) :
    make("p", "faint", say("No trigger raises, runs or enables another.")));
}
