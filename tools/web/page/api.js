// Asking the program, which knows the rules; and what the browser itself remembers.

import { notify } from "./dom.js";
import { send } from "./line.js";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if nothing answered.
   */
  constructor(message, status) {
    super(message);
    /** The game was played on elsewhere, as in another tab. */
    this.stale = status === 409;
  }
}

/**
 * @template {keyof Answers} Verb
 * @param {Verb} verb
 * @param {object} request
 * @returns {Promise<Answers[Verb]>}
 */
export async function ask(verb, request = {}) {
  const { status, answer, warning } = await send(verb, request);
  if (status !== 200) throw new Refusal(answer.error, status);
  if (warning) notify(warning);
  return answer;
}

/**
 * Its bytes, which the program judges just as it would on the disk.
 * @param {File} file
 * @returns {Promise<Source>}
 */
export async function sourceOf(file) {
  const { largestFile } = await ask("levels");
  if (file.size > largestFile) {
    throw new Refusal(
      `${file.name}: the file is larger than the limit of ${largestFile >> 20} MB`,
      413,
    );
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsDataURL(file);
  });
  if (reader.error) throw new Refusal(`${file.name}: cannot be read`, 400);
  return { base64: `${reader.result}`.split(",")[1] ?? "", origin: file.name };
}

/**
 * What the browser would not keep. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unkept = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return (
      JSON.parse(unkept.get(key) ?? localStorage.getItem(`vedette-1-${key}`) ?? "null") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/**
 * Says whether the browser kept it.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`vedette-1-${key}`, JSON.stringify(value));
    unkept.delete(key);
  } catch {
    unkept.set(key, JSON.stringify(value));
  }
  return !unkept.has(key);
}
