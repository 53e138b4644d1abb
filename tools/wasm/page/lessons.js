// What the AI has learnt of each battle. One worker studies, and the others are lent its weights.

import { resultOf } from "./store.js";

/** Each is two or three megabytes. */
const MOST_KEPT = 10;

/** @param {Uint8Array} bytes */
const sumOf = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes.slice())).join();

/** @param {Asked} request */
const subjectOf = ({ kind, toml }) => `${kind} ${toml}`;

/** Format 1: "weights" holds `{name, bytes, sum, used}`. Losing it costs only time. */
async function openShelf() {
  const opening = indexedDB.open("vedette-tuned", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("weights", { keyPath: "name" }).createIndex("used", "used");
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();
  return database;
}

export class Lessons {
  /** @type {Promise<IDBDatabase> | null} */
  #shelf = null;
  /** @type {{game?: number, name: string, bytes?: Uint8Array}} For the game that was studied last. */
  #latest = { name: "" };
  /** @type {{subject: string, name: string, bytes?: Uint8Array}} For the last balance study or openings. */
  #study = { subject: "", name: "" };

  /** @param {Asked} request */
  weightsFor(request) {
    if (subjectOf(request) === this.#study.subject) return this.#study.bytes;
    return request.game === this.#latest.game ? this.#latest.bytes : undefined;
  }

  /**
   * Takes in what the worker answered of a study. It sends its weights once, when it has learnt them.
   * @param {Asked} request
   * @param {Study} study
   * @param {Uint8Array} [bytes]
   */
  async noteStudy(request, { tuning: name }, bytes) {
    const subject = subjectOf(request);
    if (!name || (!bytes && subject === this.#study.subject)) return;
    bytes ??= await this.#find(name).catch(() => undefined);
    this.#study = { subject, name, bytes };
    await this.#keep(this.#study).catch(() => {});
  }

  /**
   * Takes in what the worker answered, and gives the answer for the page.
   * @param {number | undefined} game
   * @param {Homework} progress
   * @param {Uint8Array} [bytes]
   * @returns {Promise<Homework>}
   */
  async note(game, progress, bytes) {
    const { name, games, of } = progress;
    if (of === 0) return progress;
    const isNew = game !== this.#latest.game || name !== this.#latest.name;
    const kept = isNew ? await this.#find(name).catch(() => undefined) : undefined;
    this.#latest = { game, name, bytes: kept ?? bytes };
    if (kept || games === of) await this.#keep(this.#latest).catch(() => {});
    return kept ? { ...progress, games: of } : progress;
  }

  async #weights() {
    const shelf = await (this.#shelf ??= openShelf());
    return shelf.transaction("weights", "readwrite").objectStore("weights");
  }

  /**
   * @param {string} name
   * @returns {Promise<Uint8Array | undefined>}
   */
  async #find(name) {
    const kept = await resultOf((await this.#weights()).get(name));
    return kept && kept.sum === (await sumOf(kept.bytes)) ? kept.bytes : undefined;
  }

  /**
   * Those that were used longest ago make room.
   * @param {{name: string, bytes?: Uint8Array}} learnt
   */
  async #keep({ name, bytes }) {
    if (!bytes) return;
    const sum = await sumOf(bytes);
    const weights = await this.#weights();
    weights.put({ name, bytes, sum, used: Date.now() });
    const names = await resultOf(weights.index("used").getAllKeys());
    for (const old of names.slice(0, -MOST_KEPT)) weights.delete(old);
  }
}
