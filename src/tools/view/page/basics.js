// The page's data, and how its sentences become elements. A map's text only ever becomes a text node.
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** It is filled in by readData(). */
const data = /** @type {MapData} */ ({});

const ENGLISH = 0;
const CHINESE = 1;
let language = ENGLISH;

/** @param {string} packed */
function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function readData() {
  const written = JSON.parse(byId("data").textContent || "");
  Object.assign(data, typeof written === "string" ? await unpack(written) : written);
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node|string)} children
 */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {string} address
 * @param {string} classes
 * @param {...(Node|string)} children
 */
function makeLink(address, classes, ...children) {
  const link = make("a", classes, ...children);
  link.setAttribute("href", address);
  return link;
}

/**
 * Makes a function that does its work only the first time.
 * @template T
 * @param {() => T} work
 * @returns {() => T}
 */
function once(work) {
  /** @type {T[]} */
  const made = [];
  return () => {
    if (!made.length) made.push(work());
    return made[0];
  };
}

/**
 * @template K, V
 * @param {Map<K, V[]>} lists
 * @param {K} key
 * @param {V} value
 */
function addTo(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/**
 * The last of `count` places whose key is at most the wanted one, or -1.
 * @param {number} count
 * @param {(place: number) => number} keyAt
 * @param {number} wanted
 */
function lastUpTo(count, keyAt, wanted) {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyAt(middle) <= wanted) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

// == Sentences ==

const MARK = /\x01(.)(\d*)\x02([^\x03]*)\x03/g;
/** @type {Record<string, string>} */
const STYLES = {w: "words", n: "name", v: "value", q: "quote"};

/** @param {Sentence} sentence */
function marked(sentence) {
  return sentence[Math.min(language, sentence.length - 1)];
}

/** @param {number} text */
function textAt(text) {
  return marked(data.texts[text]);
}

/** @param {string} text */
function unmarked(text) {
  return text.replace(MARK, "$3");
}

/** @param {Sentence} sentence */
function linksOf(sentence) {
  return [...sentence[ENGLISH].matchAll(MARK)].filter((mark) => mark[2]).map((mark) => Number(mark[2]));
}

/** @param {number} entry */
function addressOf(entry) {
  return `#${data.entries[entry].kind}/${encodeURIComponent(data.entries[entry].name)}`;
}

/**
 * @param {number} entry
 * @param {string} [text]
 * @param {string} [style]
 */
function linkTo(entry, text = data.entries[entry].name, style = "name") {
  const {kind, doc} = data.entries[entry];
  const link = makeLink(addressOf(entry), style, text);
  link.title = kindName(kind) + (doc ? ` — ${textAt(doc)}` : "");
  return link;
}

/**
 * @param {string} text with its marks
 * @param {boolean} [linked]
 */
function render(text, linked = true) {
  const whole = make("span", "sentence");
  let done = 0;
  for (const mark of text.matchAll(MARK)) {
    const [all, style, entry, inner] = mark;
    whole.append(text.slice(done, mark.index));
    whole.append(entry && linked ? linkTo(Number(entry), inner, STYLES[style]) : make("span", STYLES[style], inner));
    done = Number(mark.index) + all.length;
  }
  whole.append(text.slice(done));
  return whole;
}

/** @param {string[]} texts */
function searchable(texts) {
  return unmarked(texts.join("\n")).normalize().toLowerCase();
}

/** @type {string[]} */
const searchedTexts = [];

/**
 * One of the data's texts in both languages, as a search compares it.
 * @param {number} text
 */
function searchableAt(text) {
  return searchedTexts[text] ?? (searchedTexts[text] = searchable(data.texts[text]));
}

/** @param {string} query */
function termsOf(query) {
  return query.normalize().toLowerCase().split(/\s+/).filter(Boolean);
}

/** @param {string} name of one of the style sheet's colors */
function themeColor(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * Matches a canvas to its size on the screen, clears it, and counts in CSS pixels.
 * @param {string} id
 */
function freshCanvas(id) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
  const {clientWidth: width, clientHeight: height} = canvas;
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, {width: across, height: down});
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  return {pen, width, height};
}
