// Making elements. Every string becomes a text node, so no name from a file can become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Replaces an element's children, leaving out any that is false, null or undefined.
 * @template {Element} T
 * @param {T} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const wanted = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...wanted.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens for the event of that name.
 */
function dress(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : `${value}`);
    }
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(dress(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(dress(element, attributes), ...children);
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click: () => click(), ...attributes }, label);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.setAttribute("aria-label", label);
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function menu(options, value, change) {
  const items = options.map(([key, label]) =>
    html("option", { value: key, selected: key === value }, label),
  );
  return html("select", { change: (event) => change(event.target.value) }, items);
}

/**
 * A button that asks for a file and hands it over.
 * @param {string} label
 * @param {(file: File) => unknown} opened
 */
export function fileButton(label, opened) {
  // It takes any kind, since an iPad greys out files with an ending that it does not know.
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) opened(file);
    input.value = "";
  });
  return html(
    "span",
    {},
    input,
    button(label, () => input.click()),
  );
}

/**
 * @param {string | undefined} title
 * @param {string} text
 */
export function download(title, text, ending = "toml") {
  const name = `${title ?? ""}`
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: `${name || "battle"}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Shows a message until it is dismissed or replaced. An empty one clears it.
 * @param {string} message
 */
export function notify(message) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.hidden = !message;
  fill(
    notice,
    html("span", {}, capitalised(message)),
    button("Dismiss", () => notify("")),
  );
}

/**
 * The bar at the top of every screen.
 * @param {string} title
 * @param {...Child} controls
 */
export function masthead(title, ...controls) {
  document.title = `${title} · Vedette`;
  const nav = html("nav", {}, controls);
  const toggle = button(
    "Menu",
    () => toggle.setAttribute("aria-expanded", `${nav.classList.toggle("open")}`),
    { class: "menu", "aria-expanded": "false" },
  );
  return html(
    "header",
    { class: "masthead" },
    html("a", { class: "brand", href: "#", title: "All battles" }, "Vedette"),
    html("h1", {}, title),
    toggle,
    nav,
  );
}

/**
 * Redraws part of the page, and keeps the keyboard's focus on the control of the same label.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  /** @param {Element} control */
  const labelOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const focused = document.activeElement;
  const label = focused && element.contains(focused) ? labelOf(focused) : null;
  fill(element, ...children);
  if (label === null) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    element.querySelectorAll("button, input, select, textarea")
  );
  [...controls].find((control) => labelOf(control) === label)?.focus();
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name Such as "heavy-cavalry". */
export const spoken = (name) => name.replace(/[-_]/g, " ");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Never rounds the possible to 0% or the uncertain to 100%.
 * @param {number} probability
 */
export function percent(probability) {
  const rounded = Math.round(100 * probability);
  if (rounded === 0 && probability > 0) return "<1%";
  return rounded === 100 && probability < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}

/** @param {number} milliseconds Since 1970. */
export const dated = (milliseconds) =>
  new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Side[]} */
export const SIDES = ["blue", "red"];
