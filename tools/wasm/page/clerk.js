// One worker, and the letters that wait for it.

/** How `hurry` tells a letter that its worker is gone. */
const INTERRUPTED = Symbol();

export class Clerk {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #interrupt = () => {};

  /**
   * Does a job once those before it are done.
   * @template T
   * @param {() => Promise<T>} job
   */
  inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Null if the worker broke down. A search cannot be reached without the shared memory that
   * special headers allow, so `hurry` ends the worker, and a new one gets the letter `inHaste`.
   * @param {Letter} letter
   * @param {AbortSignal} [hurry]
   * @returns {Promise<WorkersReply | null>}
   */
  async deliver(letter, hurry) {
    if (!hurry?.aborted) {
      const interrupt = () => this.#interrupt();
      hurry?.addEventListener("abort", interrupt);
      const reply = await this.#post(letter);
      hurry?.removeEventListener("abort", interrupt);
      if (reply !== INTERRUPTED) return reply;
    }
    const request = JSON.stringify({ ...JSON.parse(letter.request), inHaste: true });
    return this.deliver({ ...letter, request });
  }

  /**
   * @param {Letter} letter
   * @returns {Promise<WorkersReply | null | typeof INTERRUPTED>}
   */
  async #post(letter) {
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    const reply = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(null);
      this.#interrupt = () => resolve(INTERRUPTED);
      worker.postMessage(letter);
    });
    if (reply === null || reply === INTERRUPTED) {
      worker.terminate();
      this.#worker = null;
    }
    return reply;
  }
}
