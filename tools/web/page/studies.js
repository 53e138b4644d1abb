// The buttons that ask for a study or a handout of a battle. The address holds the battle, so that
// each tab has its own: "#study/KIND/DRAFT/" and then as in a link. DRAFT is any that it came from.

import { button } from "./dom.js";
import { packed } from "./link.js";

/**
 * @param {() => Promise<string> | string} file
 * @param {boolean} disabled
 */
export function studyButtons(file, disabled = false) {
  return Object.entries({ balance: "Is it fair?", blue: "Best openings", handout: "Handout" }).map(
    ([kind, label]) => {
      const open = async () => {
        const draft = location.hash.match(/^#editor\/(\w+)/)?.[1] ?? "";
        location.hash = `#study/${kind}/${draft}/${await packed(await file())}`;
      };
      return button(label, open, { disabled });
    },
  );
}
