// Runs the service, off the page's thread. It replies to each letter, with null if it has broken down.

import start from "./service.js";

const starting = start();

addEventListener("message", async ({ data: { weights = new Uint8Array(), ...data } }) => {
  try {
    const service = await starting;
    // Weights go as bytes, since they would be slow in JSON.
    const room = service._vedette_room_for_weights(weights.length);
    service.HEAPU8.set(weights, room);
    const letter = service.stringToNewUTF8(JSON.stringify(data));
    const reply = JSON.parse(service.UTF8ToString(service._vedette_reply(letter)));
    service._free(letter);
    const { at, size } = reply.weights;
    postMessage({ ...reply, weights: size > 0 ? service.HEAPU8.slice(at, at + size) : undefined });
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
