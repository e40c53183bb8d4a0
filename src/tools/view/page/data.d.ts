// The data that map-view writes into a page. An "entry" that is a number is a place in MapData.entries, or -1. A
// "text" that is a number is a place in MapData.texts, where 0 is the empty one.

/** English, then Chinese if it differs. Names and values in it are marked as src/tools/view/sentence.h describes. */
type Sentence = string[];

/** A large one comes as a string: its JSON in zlib's format, in Base64. */
interface MapData {
  name: string;
  doc: string;
  language: string;
  files: string[];
  entries: Entry[];
  diagrams: Diagram[];
  layouts: Layout[];
  ground: Ground;
  timeline?: Timeline;
  texts: Sentence[];
}

interface Entry {
  kind: string;
  name: string;
  file: number;
  /** Those of its name and of its end. */
  line: number;
  last: number;
  behavior?: number;
  doc?: number;
  lines: OutlineLine[];
}

/** Its line in the source is 0 if it has none. */
type OutlineLine = [kind: string, depth: number, text: number, line: number];

interface Diagram {
  kind: "flow" | "phases" | "links";
  owner: number;
  layout: number;
  /** One for each box. */
  texts: number[];
}

interface Layout {
  /** 0 if it wasn't laid out. */
  width: number;
  height: number;
  boxes: [kind: string, x: number, y: number, width: number, height: number][];
  arrows: [kind: string, from: number, to: number, ...curve: number[]][];
}

/** Points are x and y in turn. One point is a circle's center, and more are a polygon's corners. */
interface Shape {
  radius: number;
  points: number[];
}

interface Ground {
  terrain?: {width: number; height: number; cell: number; shapes: Shape[]; rows: string[]};
  regions: {entry: number; shapes: Shape[]}[];
  points: {entry: number; points: number[]}[];
  paths: {entry: number; points: number[]}[];
  /** One whose place is random has no points. */
  units: {entry: number; owner: number; points: number[]}[];
}

interface Track {
  name: number;
  /** The one that it began with. */
  type: number;
  /** Time, x and y in turn. */
  path: number[];
  /** Time, presence, owner, life, max_life, orders (a text) and type in turn. */
  states: number[];
  card: Card;
}

/**
 * The changes of a card's rows: time, label, text, time left and period in turn. A text of -1 takes the row away. The
 * time left is 0 unless the row is a running clock.
 */
type Card = number[];

interface Verdict {
  entry: number;
  starts: number;
  /** A text, for one that never started. */
  summary: number;
  obstacles: {text: number; count: number}[];
  /** After this time, events that didn't reach the trigger weren't held against it. */
  until?: number;
}

interface Notice {
  level: "plain" | "warning" | "error";
  text: Sentence;
  time?: number;
  details?: string;
}

interface Timeline {
  start: number;
  end: number;
  fromSave: boolean;
  notices: Notice[];
  /** Each block_ground (1) and clear_ground (0), in order. */
  edits: {time: number; blocks: number; shapes: Shape[]}[];
  players: string[];
  playerCards: {card: Card}[];
  units: Track[];
  /** With a player, counted from 1, it is that player's property. Changes are a time and a text in turn. */
  variables: {entry: number; player: number; changes: number[]}[];
  labels: {kind: "behavior" | "variable" | "clock" | "field" | "objective"; behavior: number; text: number}[];
  /**
   * Time, kind, cause, trigger, self, player, unit, text and place in turn. A time is written as the step from the line
   * before, and a cause as how many lines back it stands, or 0.
   */
  lines: number[];
  /** File and line in turn. */
  places: number[];
  /** How many lines of the trace the page lacks. */
  leftOut: number;
  /** A unit, and how many lines of what happened to it the page lacks, in turn. */
  cutUnits: number[];
  /** From when on no line could be held. */
  fullAt?: number;
  /** One for each trigger. */
  verdicts: Verdict[];
}

/** TypeScript 4's own library lacks it. */
declare class DecompressionStream {
  constructor(format: "deflate");
  readable: ReadableStream<Uint8Array>;
  writable: WritableStream<Uint8Array>;
}
