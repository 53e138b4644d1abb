// What the browser itself remembers.

const PREFIX = "vedette-1-";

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
    return JSON.parse(unkept.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Says whether the browser kept it.
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unkept.delete(key);
  } catch {
    unkept.set(key, JSON.stringify(value));
  }
  return !unkept.has(key);
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(PREFIX, ""));
  } catch {
    // Storage is forbidden, so all that there is has been listed.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * @param {string} key
 * @param {() => unknown} changed Called when another tab has written it.
 * @param {AbortSignal} signal
 */
export function watch(key, changed, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed(), { signal });
}

let askedToPersist = false;

/** Asks the browser not to clear what it keeps when it is short of room. */
export function persist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
