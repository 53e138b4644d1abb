// The second half of a double click would land on whatever button had taken the place of the first.

/** Not every browser counts quick taps. */
const [MILLISECONDS, PIXELS] = [350, 12];

/** Lets only a button that is marked `data-repeats` be pressed twice in a moment. */
export function ignoreDoubleClicks() {
  let last = { label: "", time: -Infinity, x: 0, y: 0 };
  let touch = false;
  addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"), true);
  /** @param {MouseEvent} event */
  const click = (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const label = control?.hasAttribute("data-repeats")
      ? `${control.getAttribute("aria-label") ?? control.textContent}`
      : "";
    const near = time - last.time < MILLISECONDS && Math.hypot(x - last.x, y - last.y) < PIXELS;
    const again = event.detail > 1 || (touch && event.detail > 0 && near);
    if (control && again && !(label && label === last.label)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { label, time, x, y };
    }
  };
  addEventListener("click", click, true);
}
