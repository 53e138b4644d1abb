// A scenario as a link that holds it: "#battle/1/", and then its file, deflated and in base64url.
// Browsers send no host what follows the "#".

import { ask, Refusal } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";

const FORMAT = "1";

/**
 * Its format and its bytes, as they go in an address.
 * @param {string} toml
 */
export async function packed(toml) {
  const deflated = new Blob([toml]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${FORMAT}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} toml */
export async function share(toml) {
  // Without the query, which may hold the server's key.
  const link = `${location.origin}${location.pathname}#battle/${await packed(toml)}`;
  const box = html("textarea", { class: "link", readonly: true, "aria-label": "The link" }, link);
  const copy = button(
    "Copy",
    async () => {
      await navigator.clipboard.writeText(link);
      copy.textContent = "Copied";
    },
    { class: "primary" },
  );
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  openDialog(
    "Share this battle",
    html(
      "p",
      {},
      "The link holds the whole scenario. ",
      local && "This page is on your own computer, so it will open only there.",
    ),
    box,
    !!navigator.clipboard && copy,
  );
  box.select();
}

/**
 * @param {string} text
 * @param {number} limit In bytes, since a short link could swell without end.
 */
function unpacked(text, limit) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  const meter = new TransformStream({
    transform(chunk, out) {
      if ((limit -= chunk.length) < 0) throw new RangeError("too large");
      out.enqueue(chunk);
    },
  });
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated.pipeThrough(meter)).text();
}

/**
 * @param {string} format
 * @param {string} text
 */
export async function fileInLink(format, text) {
  if (Number(format) > Number(FORMAT)) throw new Refusal("This link needs a newer Vedette.", 400);
  const { largestFile } = await ask("levels");
  try {
    return await unpacked(text, largestFile);
  } catch {
    throw new Refusal(
      "This link is damaged, or was cut short. Ask for it again, or for the file.",
      400,
    );
  }
}
