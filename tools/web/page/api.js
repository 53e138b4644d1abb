// Asking the program, which knows the rules.

import { notify } from "./dom.js";
import { send } from "./line.js";
import { withoutCodes } from "./words.js";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if nothing answered.
   */
  constructor(message, status) {
    super(message);
    /** The game was played on elsewhere, as in another tab. */
    this.stale = status === 409;
    /** What it was given is at fault, and not the program or its storage. */
    this.faulty = status === 400;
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
  if (status !== 200) throw new Refusal(withoutCodes(answer.error), status);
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
