// The buttons that ask for a study or a handout of a battle.

import { button } from "./dom.js";
import { recall, remember } from "./memory.js";

/** The battle that was last sent to be studied, and the screen that it came from. */
export const studied = () =>
  recall("studied", /** @type {{toml: string, from: string} | null} */ (null));

/**
 * @param {() => Promise<string> | string} file
 * @param {boolean} disabled
 */
export function studyButtons(file, disabled = false) {
  return Object.entries({ balance: "Is it fair?", blue: "Best openings", handout: "Handout" }).map(
    ([kind, label]) => {
      const open = async () => {
        remember("studied", {
          toml: await file(),
          from: location.hash.startsWith("#editor") ? location.hash : "#",
        });
        location.hash = `#study/${kind}`;
      };
      return button(label, open, { disabled });
    },
  );
}
