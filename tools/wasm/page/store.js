// The site's games, in the browser's storage, each as the text of the file that the program would save.

/** Another tab has played on in the game. */
export class Overtaken extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** Format 1: "games" holds `{number, save, played}`, and "numbers" only counts. */
class Database {
  warning = "";

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.database = database;
  }

  static async open() {
    const opening = indexedDB.open("vedette", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("games", { keyPath: "number" });
      opening.result.createObjectStore("numbers", { autoIncrement: true });
    };
    const database = await resultOf(opening);
    // Or this tab would hold up a newer site in another.
    database.onversionchange = () => database.close();
    return new Database(database);
  }

  /**
   * @param {number} [only] Without it, all of them.
   * @returns {Promise<Saves>}
   */
  async read(only) {
    const games = await resultOf(
      this.database.transaction("games").objectStore("games").getAll(only),
    );
    return games.sort((a, b) => b.played - a.played);
  }

  async freshNumber() {
    const transaction = this.database.transaction("numbers", "readwrite");
    const adding = transaction.objectStore("numbers").add(0);
    await committed(transaction);
    return Number(adding.result);
  }

  /**
   * Changes nothing, unless the game is still as it was read.
   * @param {number} number
   * @param {string | undefined} was
   * @param {string | null} save
   */
  async replace(number, was, save) {
    const transaction = this.database.transaction("games", "readwrite", { durability: "strict" });
    const games = transaction.objectStore("games");
    const kept = await resultOf(games.get(number));
    if (save === null) games.delete(number);
    else if (kept?.save === was) games.put({ number, save, played: Date.now() });
    else throw new Overtaken();
    await committed(transaction);
  }
}

/** For a browser that forbids storage. */
class Memory {
  warning =
    "This browser will not let Vedette keep games, so they last only while this page is open. Use Save a copy.";
  /** @type {Map<number, Saves[number]>} */
  #saves = new Map();
  #last = 0;

  /** @param {number} [only] */
  async read(only) {
    return [...this.#saves.values()]
      .reverse()
      .filter(({ number }) => only === undefined || number === only);
  }

  async freshNumber() {
    return ++this.#last;
  }

  /**
   * @param {number} number
   * @param {string | undefined} was
   * @param {string | null} save
   */
  async replace(number, was, save) {
    if (save !== null && this.#saves.get(number)?.save !== was) throw new Overtaken();
    this.#saves.delete(number);
    if (save !== null) this.#saves.set(number, { number, save, played: Date.now() });
  }
}

/** @returns {Promise<Database | Memory>} */
export const openStore = () => Database.open().catch(() => new Memory());
