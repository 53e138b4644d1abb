// What earlier releases left in the browser's storage.

import { recall, remember } from "./memory.js";

/**
 * Vedette 0.1 kept one draft, under a key of its own.
 * @param {(id: string, draft: Draft) => boolean} adopt Says whether it is now kept with the rest.
 */
export function migrateDrafts(adopt) {
  const only = recall("draft", /** @type {{draft: Draft} | null} */ (null));
  if (only && adopt("first", only.draft)) remember("draft", null);
}
