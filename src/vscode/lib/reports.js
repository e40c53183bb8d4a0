// Reads what map-run writes about tests: TAP, and coverage in lcov's format. It knows nothing of the editor.
"use strict";

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {boolean} passed
 * @property {string[]} lines its logs, and then what went wrong
 */

/** @param {string} tap @returns {Result[]} */
function readResults(tap) {
  /** @type {Result[]} */
  const results = [];
  for (const line of tap.split(/\r?\n/)) {
    const verdict = /^(not )?ok \d+ - (.*)$/.exec(line);
    if (verdict) results.push({name: verdict[2].replace(/\\([#\\])/g, "$1"), passed: !verdict[1], lines: []});
    else if (line.startsWith("# ") && !/^# \d+ of \d+ failed$/.test(line)) results.at(-1)?.lines.push(line.slice(2));
  }
  return results;
}

/**
 * Why a test failed, and where if the report says. The line and the column count from 1.
 * @param {Result} result @returns {{message: string, place?: {file: string, line: number, column: number}}}
 */
function readFailure({lines}) {
  // The details below the failure are indented, and the logs are above it.
  const first = Math.max(0, lines.map((line) => line.startsWith("  ")).lastIndexOf(false));
  const text = lines.slice(first).join("\n");
  const place = /^(.+?):(\d+):(\d+): /.exec(text);
  if (!place) return {message: text};
  return {message: text.slice(place[0].length), place: {file: place[1], line: +place[2], column: +place[3]}};
}

/** For each file, how often each line was reached. @param {string} lcov */
function readCoverage(lcov) {
  /** @type {{file: string, lines: {line: number, count: number}[]}[]} */
  const files = [];
  for (const line of lcov.split(/\r?\n/)) {
    const counted = /^DA:(\d+),(\d+)/.exec(line);
    if (line.startsWith("SF:")) files.push({file: line.slice("SF:".length), lines: []});
    else if (counted) files.at(-1)?.lines.push({line: +counted[1], count: +counted[2]});
  }
  return files;
}

module.exports = {readCoverage, readFailure, readResults};
