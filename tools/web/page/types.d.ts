// The service's answers. libai/service/ writes them.

type Side = "blue" | "red";
type BySide<T> = Record<Side, T>;
/** Such as "c4". */
type Place = string;
interface Point {
  x: number;
  y: number;
}

interface Ground {
  terrain: string;
  /** The rule set's own terrain that it is, or is like. */
  like: string;
  height: number;
  road: boolean;
}
interface Troops {
  side: Side;
  name: string;
  type: string;
  quality: string;
  branch: string;
  strength: number;
  /** Its rules have no facing. */
  allRound?: boolean;
}
interface Chart {
  tiling: "squares" | "hexes";
  files: number;
  ranks: number;
  turns: number;
  /** Rank by rank from a1. */
  ground: Ground[];
  units: Troops[];
  /** `at` is the middle one of its places. */
  objectives: { at: Place; points: number; name: string; places: Place[] }[];
  zones: Zone[];
}
interface Zone {
  side: Side;
  purpose: string;
  places: Place[];
}

interface Standing {
  where: "field" | "to-come" | "lost" | "left" | "hidden" | "absent";
  at: Place;
  /** Such as "N"; and the same in sides of a cell, clockwise from north. */
  facing: string;
  bearing: number;
  hits: number;
  formation: string;
  markers: string[];
}
interface Scene {
  units: Standing[];
  generals: { side: Side; at: Place; name?: string }[];
  holders: (Side | null)[];
  points: BySide<number>;
  /** The blinds that are still down, and the demolitions that are still to be done. */
  zones: Zone[];
  /** Where it is no longer as in the chart. */
  ground: Record<Place, Ground>;
  /** A draft's picture has none. */
  prospects?: BySide<Prospects>;
}
interface Prospects {
  /** For each of a side's aims: "destroying 4 units: 1 so far", or nothing if it is out of reach. */
  ways: string[];
  /** How near it is to being exhausted, if it can be. */
  tiring: string;
  exhausted: boolean;
}
interface General {
  side: Side;
  /** In his side, from 1. */
  number: number;
  name: string;
  gone: boolean;
  at: Place | null;
}

interface Battle {
  name: string;
  description: string;
  rules: string;
  armies: BySide<string>;
  briefings: BySide<string>;
  /** How each side wins: "by holding the ridge". */
  aims: BySide<string[]>;
  /** What the board cannot show of the mission. */
  notes: string[];
  headline: string;
  chart: Chart;
  scene: Scene;
}

interface Gesture {
  kind: "pass" | "move" | "ride" | "attack" | "other";
  from: Place | null;
  to: Place | null;
  bearing: number | null;
}
interface Decision {
  text: string;
  sentence: string;
  cost: number;
  gesture: Gesture;
  /** The enemy that a move would end by attacking. */
  quarry?: Place;
}
interface Advice {
  orders: string[];
  sentences: string[];
  reasons: string[];
  gestures: Gesture[];
  plan: string;
  win_probability: number;
}
interface Odds {
  supposing: string;
  /** These exclude one another, and those `besides` do not. */
  results: [percentage: string, result: string][];
  besides: [percentage: string, result: string][];
  hits: string;
  notes: string[];
}
interface DiceCall {
  prompt: string;
  count: number;
  faces: string[];
  /** How to throw it with ordinary dice, or nothing. */
  how: string;
}
interface Primer {
  credit: string;
  guide: string[];
  heights: string;
  roads: string;
  /** As in the chart. */
  units: string[];
  terrains: Record<string, string>;
}
interface Setting {
  key: string;
  values: string[];
  present: string;
}

interface Step {
  kind: "decision" | "roll" | "correction";
  turn: number;
  side: Side | null;
  byHand: boolean;
  /** An order of the AI's that changes nothing. */
  idle: boolean;
  sentence: string;
  reason: string;
  events: { kind: string; sentence: string; units: number[]; cells: Place[] }[];
  throws: { prompt: string; faces: string[] }[];
  gesture: Gesture;
  /** After it. */
  scene?: Scene;
}

interface Game extends Battle {
  stamp: string;
  players: BySide<string>;
  manualDice: boolean;
  wait: "decision" | "real-dice" | "ai" | "own-dice" | "nothing";
  side: Side | null;
  ordering: boolean;
  deploying: boolean;
  turn: number;
  ordersLeft: number;
  hasOrdered: boolean;
  stakes?: string;
  standingAttacks?: Record<Place, Odds>;
  plans?: { turn: number; side: Side; plan: string }[];
  canUndo: boolean;
  decisions: Decision[];
  call?: DiceCall;
  /** Blue's. */
  score?: number;
  firstStep: number;
  steps: Step[];
}

interface Review extends Game {
  start: Scene;
  /** What each step changed. */
  changes: (Partial<Omit<Scene, "units">> & { units: Record<string, Scene["units"][number]> })[];
  chances: number[];
  mistakes: { step: number; cost: number; better: Advice }[];
  luck: BySide<{ gained: number; best: number; bestStep: number | null }>;
}

type Source = { builtIn: string } | (({ toml: string } | { base64: string }) & { origin?: string });
interface Library {
  scenarios: (Battle & { builtIn: string; rating?: string })[];
  saves: {
    game: number;
    name: string;
    headline: string;
    played: number;
    players?: BySide<string>;
    armies?: BySide<string>;
    score?: number;
  }[];
}

/** One key of a scenario file. A dot in its name leads into a table. */
interface Key {
  name: string;
  kind:
    | "word"
    | "words"
    | "number"
    | "share"
    | "flag"
    | "letter"
    | "text"
    | "paragraph"
    | "cell"
    | "cells";
  label?: string;
  words?: string[];
  low?: number;
  high?: number;
  required?: boolean;
}
/** What the draft's rule set adds to the language. */
interface Palette {
  tiling: Chart["tiling"];
  /** `usual` is the symbol that the rule set gives to what it is `like`. */
  terrains: { symbol: string; name: string; like: string; usual: string }[];
  types: { name: string; like: string; branch: string }[];
  maxHeight: number;
  mostTurns: number;
  hasGenerals: boolean;
  hasActivationDice: boolean;
  unitKeys: Key[];
  armyKeys: Key[];
  typeKeys: Key[];
  terrainKeys: Key[];
  options: Key[];
}

/** A table of a scenario file. */
type Keys = Record<string, any>;
interface DraftArmy extends Keys {
  generals?: (Place | Keys)[];
  units: Keys[];
}
interface Draft extends BySide<DraftArmy>, Keys {
  /** A name, or a whole rule book. */
  rules: string | Keys;
  map: {
    terrain: string;
    height?: string;
    roads?: Place[];
    objectives?: Keys[];
    demolitions?: Keys[];
  };
  events?: Keys[];
}
/** A draft as the browser keeps it. */
interface Work {
  format: 1;
  id: string;
  draft: Draft;
  /** In milliseconds since 1970. */
  changed: number;
  /** The drafts before it, in JSON. */
  history: string[];
  /** The rule book as it was typed, and in JSON the draft's `rules` that it was typed over. */
  book?: { text: string; over: string };
  /** What has been typed as the file, and not yet applied. */
  text?: string;
  /** The file as it was when that was begun. Vedette 0.2 kept none. */
  textOver?: string;
}
interface Remark {
  line: number;
  cause: string;
}

interface Check {
  toml: string;
  /** The text of its rule book, if it has one. */
  book?: string;
  palette: Palette;
  battle?: Battle;
  warnings?: string[];
  error?: string;
  line?: number;
}

/** How far the AI has got in studying a game's battle. One that does not study has `of` 0. */
interface Homework {
  games: number;
  of: number;
  /** The same for homework that gives the same weights. */
  name: string;
}

/** A study so far. Until its first answer it has only `done` and `games`. */
interface Study {
  done: boolean;
  games?: number;
  checked?: boolean;
  /** The AI had yet to learn the battle. */
  early?: boolean;
  verdict?: string;
  figures?: string;
  notable?: { title: string; choices: number[] }[];
  /** A whole page, in HTML. */
  report?: string;
  /** On the site: the name under which its tuned weights are kept. */
  tuning?: string;
}

interface Answers {
  study: Study;
  homework: Homework;
  library: Library;
  levels: { levels: string[]; styles: string[]; largestFile: number };
  preview: Battle & { saved: boolean; warnings: string[]; toml: string };
  begin: { game: number };
  draft: { draft: Draft };
  check: Check;
  book: { rules?: Keys; warnings?: Remark[]; fault?: Remark };
  hurry: object;
  discard: object;
  state: Game;
  hint: Advice;
  forecast: { odds: Odds | null };
  sights: Record<Place, Odds>;
  objection: { cause: string };
  primer: Primer;
  settings: Setting[];
  generals: General[];
  stored: { toml: string };
  review: Review;
  save: { toml: string };
  snapshot: { toml: string };
  decide: Game;
  throw: Game;
  correct: Game;
  advance: Game;
  takeback: Game;
  dice: Game;
}
/** `status` is as in HTTP, or 0 if nothing answered. An answer that is not 200 has an `error`. */
interface Reply {
  status: number;
  answer: any;
  warning?: string;
}
type Change = "decide" | "throw" | "correct" | "advance" | "takeback" | "dice";
