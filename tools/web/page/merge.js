// Putting together two sets of changes to one text, line by line.

/** @typedef {{from: number, to: number, lines: string[]}} Hunk What replaces those of the first lines. */

/** With more pairs of lines than this, comparing them would hold the page up. */
const MOST_PAIRS = 4_000_000;

/**
 * By their longest common subsequence.
 * @param {string[]} old
 * @param {string[]} now
 */
function hunksBetween(old, now) {
  const common = Array.from({ length: old.length + 1 }, () => new Uint32Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] =
        old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  /** @type {Hunk[]} */
  const hunks = [];
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    if (old[i] === now[j]) {
      [i, j] = [i + 1, j + 1];
      continue;
    }
    if (hunks.at(-1)?.to !== i) hunks.push({ from: i, to: i, lines: [] });
    const hunk = hunks[hunks.length - 1];
    const added = j < now.length && (i === old.length || common[i][j + 1] >= common[i + 1][j]);
    if (added) hunk.lines.push(now[j++]);
    else hunk.to = ++i;
  }
  return hunks;
}

/**
 * Null if both have changed the same line.
 * @param {string} base
 * @param {...string} versions
 */
export function merged(base, ...versions) {
  const lines = base.split("\n");
  const others = versions.map((version) => version.split("\n"));
  if (others.some(({ length }) => length * lines.length > MOST_PAIRS)) return null;
  const hunks = others
    .flatMap((other) => hunksBetween(lines, other))
    .sort((a, b) => b.from - a.from || b.to - a.to);
  if (hunks.some(({ to }, i) => i > 0 && to > hunks[i - 1].from)) return null;
  for (const hunk of hunks) lines.splice(hunk.from, hunk.to - hunk.from, ...hunk.lines);
  return lines.join("\n");
}
