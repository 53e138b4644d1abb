// Dialogs, each of which is gone once it is closed.

import { button, fill, html } from "./dom.js";

/**
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function openDialog(title, ...children) {
  const dialog = html("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const close = button("Close", () => dialog.close(), { class: "close" });
  fill(dialog, html("h2", {}, title), ...children, close);
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Whether the user goes on with something that would be a nuisance to undo.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  const dialog = openDialog(
    question,
    html("p", {}, detail),
    html(
      "div",
      { class: "row" },
      button("Go back", () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    ),
  );
  dialog.classList.add("question");
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
