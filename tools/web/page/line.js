// The line to the service: over HTTP, to `vedette serve`. The site has its own in place of this.

/**
 * @param {string} verb
 * @param {object} request
 * @returns {Promise<Reply>}
 */
export async function send(verb, request) {
  try {
    const response = await fetch(`api/${verb}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    return { status: response.status, answer: await response.json() };
  } catch {
    const error = "Vedette is not running. Start it again and carry on: nothing is lost.";
    return { status: 0, answer: { error } };
  }
}
