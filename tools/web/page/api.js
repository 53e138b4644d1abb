// Asking the program, which knows the rules; and what the browser itself remembers.

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server is gone.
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
  let response, answer;
  try {
    response = await fetch(`api/${verb}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    answer = await response.json();
  } catch {
    throw new Refusal("Vedette is not running. Start it again and carry on: nothing is lost.", 0);
  }
  if (!response.ok) throw new Refusal(answer.error, response.status);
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
    throw new Refusal(`${file.name}: the file is larger than the limit of ${largestFile >> 20} MB`, 413);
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
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`vedette-1-${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`vedette-1-${key}`, JSON.stringify(value));
  } catch {
    // A browser may forbid storage. The page works without it.
  }
}
