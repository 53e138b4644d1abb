// Starts the page, or tells a browser that it is too old. This is no module, so that an old one can read it.

/** Each of these came with one of the oldest browsers that has all that the page needs. */
function isNewEnough() {
  return (
    "toSorted" in Array.prototype &&
    "DecompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

if (isNewEnough()) {
  const script = document.createElement("script");
  script.type = "module";
  script.src = "main.js";
  document.head.appendChild(script);
} else {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent =
    "This browser is too old for Vedette, which needs Chrome or Edge 111, Firefox 115, or Safari or iOS 16.4.";
  notice.hidden = false;
}
