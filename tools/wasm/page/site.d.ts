// What passes between the page and its worker. tools/wasm/main.cc is at the other end.

/** The last to be played comes first. */
type Saves = { number: number; save: string; played: number }[];
/** A game that is deleted has no text. */
type Written = [number, string | null][];

/** What the site reads of a request. */
type Asked = { game?: number; kind?: string; toml?: string };

interface Letter {
  verb: string;
  /** In JSON. */
  request: string;
  saves: Saves;
  /** For a new game. */
  freshNumber: number;
  /** A file of what the AI has learnt of the game's battle, or the study's. */
  weights?: Uint8Array;
}
interface WorkersReply {
  status: number;
  /** In JSON. */
  answer: string;
  written: Written;
  /** The same, after homework or a study's tuning. */
  weights?: Uint8Array;
}

/** For the service worker: a mark of all the site's files, and the hash of each by its name. */
declare const RELEASE: { version: string; files: Record<string, string> };
