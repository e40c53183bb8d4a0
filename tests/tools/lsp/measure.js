// Measures the language server in a map of 7,500 behaviors with six triggers each, as an editor would use it.
//
// usage: node measure.js MAP-LINT
"use strict";

const {spawn} = require("child_process");
const {pathToFileURL} = require("url");

const BEHAVIORS = 7500;
const ROUNDS = 9;

/** @param {number} n */
function behavior(n) {
  const triggers = [1, 2, 3, 4, 5, 6].map((i) => `
    <trigger name="row_${i}" cooldown="${i}s">
      <events><unit_damaged unit="self"/></events>
      <conditions><check that="self.life_percent lt ${10 * i} and casts lt ${i}"/></conditions>
      <actions><increase variable="casts"/><log text="{self} casts spell ${n}"/></actions>
    </trigger>`);
  return `  <behavior name="creature_${n}">\n    <variable name="casts" type="int"/>${triggers.join("")}\n  </behavior>
  <unit_type name="type_${n}"><behave as="creature_${n}"/></unit_type>\n`;
}

const server = spawn(process.argv[2], ["--lsp"], {stdio: ["pipe", "pipe", "inherit"]});
/** @type {(bytes: number) => void} */
let onAnswer = () => {};
let unread = Buffer.alloc(0);
server.stdout.on("data", (chunk) => {
  unread = Buffer.concat([unread, chunk]);
  for (let header; (header = /^Content-Length: (\d+)\r\n\r\n/.exec(unread.toString("latin1", 0, 40)));) {
    const end = header[0].length + Number(header[1]);
    if (unread.length < end) return;
    if (unread.toString("latin1", header[0].length, end).startsWith('{"id"')) onAnswer(Number(header[1]));
    unread = unread.subarray(end);
  }
});

/** @param {object} message */
function send(message) {
  const body = JSON.stringify({jsonrpc: "2.0", ...message});
  server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
}

/** @param {string} method @param {object} params @returns {Promise<number>} the bytes of the answer */
function request(method, params) {
  send({id: 1, method, params});
  return new Promise((resolve) => (onAnswer = resolve));
}

async function main() {
  const text = `<map format="1">\n${Array.from({length: BEHAVIORS}, (_, n) => behavior(n)).join("")}</map>\n`;
  const lines = text.split("\n");
  const line = lines.findIndex((written) => written.includes(`spell ${BEHAVIORS / 2}"`));
  const start = {line, character: lines[line].indexOf("{self") + "{self".length};
  const textDocument = {uri: pathToFileURL("large.xml").href};
  let version = 1;
  let typed = "";

  /** Types after `self` and asks, with the server idle before. @param {string} method @param {string} keys */
  async function measure(method, keys) {
    const times = [];
    let bytes = 0;
    for (let round = 0; round < ROUNDS; round++) {
      await request("$/catchUp", {});
      const began = performance.now();
      const range = {start, end: {line, character: start.character + typed.length}};
      typed = keys;
      send({method: "textDocument/didChange",
        params: {textDocument: {...textDocument, version: ++version}, contentChanges: [{range, text: keys}]}});
      bytes = await request(method, {textDocument, position: {line, character: start.character + keys.length}});
      times.push(performance.now() - began);
    }
    const median = times.sort((a, b) => a - b)[ROUNDS >> 1];
    console.log(`${method} after self${keys}: ${median.toFixed(0)} ms, ${(bytes / 1000).toFixed(1)} kB`);
  }

  console.log(`${BEHAVIORS} behaviors, ${(text.length / 1e6).toFixed(1)} MB; medians of ${ROUNDS}`);
  await request("initialize", {capabilities: {}});
  send({method: "textDocument/didOpen", params: {textDocument: {...textDocument, version, text}}});
  await measure("textDocument/completion", ".");
  await measure("textDocument/completion", ".li");
  await measure("textDocument/completion", " == cre");
  await measure("textDocument/hover", ".life");
  server.stdin.end();
}

main();
