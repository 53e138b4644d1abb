// Saying what real dice show.

import { button, html } from "./dom.js";
import { drawDie } from "./log.js";

const PERCENTILE = 100;

/**
 * @param {DiceCall} call
 * @param {(shown: string) => unknown} enter
 * @param {() => unknown} roll
 */
export function diceForm(call, enter, roll) {
  const input = html("input", { "aria-label": "What the dice show", autocomplete: "off" });
  input.placeholder = call.count === 1 ? "What it shows" : `All ${call.count}, with spaces`;
  const percentile = call.faces.length === PERCENTILE;
  const [keys, gap, wanted] = percentile
    ? [[..."0123456789"], "", 2]
    : [[...new Set(call.faces)], " ", call.count];
  /** One too many starts afresh. @param {string} face */
  const add = (face) => {
    const shown = input.value.split(gap).filter(Boolean);
    input.value = [...(shown.length < wanted ? shown : []), face].join(gap);
  };
  const pad = keys.map((face) =>
    button(percentile ? html("span", { class: "die" }, face) : drawDie(face), () => add(face), {
      "aria-label": `A die shows ${face}`,
      "data-repeats": true,
    }),
  );
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    enter(input.value);
  };
  return html(
    "form",
    { class: "dice-form", submit },
    html("h3", {}, `Throw ${call.prompt}`),
    html(
      "div",
      { class: "row" },
      input,
      html("button", { class: "primary" }, "Enter"),
      button("Roll for me", roll),
    ),
    html("div", { class: "faces" }, pad),
    html(
      "p",
      { class: call.how ? "guidance how" : "guidance" },
      call.how || "Press or type what each die shows.",
    ),
  );
}
