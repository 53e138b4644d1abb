// Runs the service, off the page's thread. It replies to each letter, with null if it has broken down.

import start from "./service.js";

const starting = start();

addEventListener("message", async ({ data }) => {
  try {
    const service = await starting;
    const letter = service.stringToNewUTF8(JSON.stringify(data));
    const reply = service.UTF8ToString(service._vedette_reply(letter));
    service._free(letter);
    postMessage(JSON.parse(reply));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
