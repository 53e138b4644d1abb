// The line to the service: over HTTP, to `vedette serve`. The site has its own in place of this.

import { recall, remember } from "./memory.js";

/** It is remembered, so that a link that has none opens too. */
const key =
  new URLSearchParams(location.search).get("key")?.replace(/\W/g, "") ?? recall("key", "");

/**
 * @param {string} verb
 * @param {object} request
 * @returns {Promise<Reply>}
 */
export async function send(verb, request) {
  try {
    const response = await fetch(`api/${verb}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Vedette-Key": key },
      body: JSON.stringify(request),
    });
    if (response.ok && key !== recall("key", "")) remember("key", key);
    return { status: response.status, answer: await response.json() };
  } catch {
    const error = "Vedette is not running. Start it again and carry on: nothing is lost.";
    return { status: 0, answer: { error } };
  }
}
