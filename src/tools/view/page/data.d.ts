// The data that map-view writes into a page. An "entry" that is a number is a place in MapData.entries, or -1.

/** English, then Chinese if it differs. Names and values in it are marked as src/tools/view/sentence.h describes. */
type Sentence = string[];

interface MapData {
  name: string;
  doc: string;
  language: string;
  files: string[];
  entries: Entry[];
  diagrams: Diagram[];
  ground: Ground;
  /** A large one comes as its JSON in zlib's format, in Base64. */
  timeline?: Timeline | string;
}

interface Entry {
  kind: string;
  name: string;
  file: number;
  line: number;
  behavior?: number;
  doc?: Sentence;
  lines: OutlineLine[];
}

interface OutlineLine {
  kind: string;
  depth: number;
  text: Sentence;
  line?: number;
  column?: number;
}

interface Diagram {
  kind: "flow" | "phases" | "links";
  owner: number;
  /** 0 if it wasn't laid out. */
  width: number;
  height: number;
  boxes: {kind: string; text: Sentence; x: number; y: number; width: number; height: number}[];
  arrows: {kind: string; from: number; to: number; curve: number[]}[];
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
  /** Time, presence, owner, life, max_life, orders (a text), phases (a text of entries) and type in turn. */
  states: number[];
}

interface Timeline {
  start: number;
  end: number;
  /** Each block_ground (1) and clear_ground (0), in order. */
  edits: {time: number; blocks: number; shapes: Shape[]}[];
  players: string[];
  units: Track[];
  /** With a player, counted from 1, it is that player's property. Changes are a time and a text in turn. */
  variables: {entry: number; player: number; changes: number[]}[];
  /** By entry. */
  starts: number[];
  /** How many lines the trace had, of which the page may hold fewer. */
  heard: number;
  /** Time, kind, cause, trigger, unit, text, file, line and column in turn. */
  lines: number[];
  texts: Sentence[];
}

/** TypeScript 4's own library lacks it. */
declare class DecompressionStream {
  constructor(format: "deflate");
  readable: ReadableStream<Uint8Array>;
  writable: WritableStream<Uint8Array>;
}
