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
  zones: { side: Side; purpose: string; places: Place[] }[];
}

interface Standing {
  where: "field" | "to-come" | "lost" | "left";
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
  summary: Record<string, number>;
  notes: string[];
}
interface DiceCall {
  prompt: string;
  count: number;
  faces: string[];
}

interface Step {
  kind: "decision" | "roll" | "correction";
  turn: number;
  side: Side | null;
  byHand: boolean;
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
  ordersLeft: number;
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
  scenarios: (Battle & { builtIn: string })[];
  saves: { game: number; name: string; headline: string; over: boolean }[];
}

interface Key {
  name: string;
  words: string[];
  low: number;
  high: number;
}
interface Palette {
  terrains: { symbol: string; name: string; like: string }[];
  maxHeight: number;
  unitKeys: Key[];
  options: Key[];
}

/** A scenario file as a tree. It may have more keys, which the editor leaves alone. */
type Keys = Record<string, string | number | boolean>;
interface DraftArmy {
  name?: string;
  generals?: (Place | Keys)[];
  units: Keys[];
}
interface Draft extends BySide<DraftArmy> {
  format?: number;
  name: string;
  description?: string;
  rules: string;
  turns: number;
  options?: Keys;
  map: { terrain: string; height?: string; roads?: Place[]; objectives?: Keys[] };
  position?: object;
}
interface Check {
  toml: string;
  battle?: Battle;
  warnings?: string[];
  error?: string;
  line?: number;
}

interface Answers {
  library: Library;
  levels: { levels: string[]; styles: string[]; largestFile: number };
  preview: Battle & { saved: boolean; warnings: string[]; toml: string };
  begin: { game: number };
  draft: Battle & { draft: Draft; palette: Palette };
  check: Check;
  hurry: object;
  discard: object;
  state: Game;
  hint: Advice;
  forecast: { odds: Odds | null };
  sights: Record<Place, Odds>;
  objection: { cause: string | null };
  review: Review;
  save: { toml: string };
  position: { toml: string };
  decide: Game;
  throw: Game;
  correct: Game;
  advance: Game;
  undo: Game;
  dice: Game;
}
/** `status` is as in HTTP, or 0 if nothing answered. An answer that is not 200 has an `error`. */
interface Reply {
  status: number;
  answer: any;
  warning?: string;
}
type Change = "decide" | "throw" | "correct" | "advance" | "undo" | "dice";
