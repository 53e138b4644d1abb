// The program's messages, as they are put to someone who has never seen a rule book or a file.

import { spoken } from "./dom.js";

/** Such as "(H8)" or "(E4, E20)", which only the rule sets' own pages explain. */
const RULE_CODES = / \([EFHMST]\d\d?(?:(?:,| and| to) [EFHMST]\d\d?)*\)/g;

/** @param {string} message */
export const withoutCodes = (message) => message.replace(RULE_CODES, "");

/**
 * With each key of a file under the name of its control.
 * @param {string} message
 * @param {Map<string, string>} labels By key. Any other key only loses its underscores.
 */
export const plainly = (message, labels = new Map()) =>
  withoutCodes(message).replace(/"([a-z_]+)"/g, (_, key) => `"${labels.get(key) ?? spoken(key)}"`);

/**
 * The places that a sentence of the program's speaks of. The last comes first, as that is the target.
 * @param {string} sentence
 * @returns {Place[]}
 */
export const placesIn = (sentence) =>
  [...sentence.matchAll(/\b(?:on|at) ([a-z]\d\d?)\b/g)].map(([, place]) => place).reverse();
