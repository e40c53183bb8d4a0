// Starts the extension's parts. Each is a thin layer over one of Trigmap's commands.
"use strict";

const vscode = require("vscode");
const {chooseFolder} = require("./commands");
const {registerDebugger} = require("./debugger");
const {recognizeDocuments} = require("./documents");
const {LanguageServer} = require("./server");
const {TestExplorer} = require("./tests");
const {Viewer} = require("./viewer");

/** @type {LanguageServer | undefined} */
let running;

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const server = new LanguageServer();
  const tests = new TestExplorer(server);
  const viewer = new Viewer(server);
  running = server;
  context.subscriptions.push(
    server, tests, viewer, recognizeDocuments(), registerDebugger(server),
    vscode.commands.registerCommand("trigmap.view", () => viewer.open(false)),
    vscode.commands.registerCommand("trigmap.viewGame", () => viewer.open(true)),
    vscode.commands.registerCommand("trigmap.chooseFolder", chooseFolder),
    vscode.commands.registerCommand("trigmap.restart", () => server.restart()),
  );
}

function deactivate() {
  return running?.stop();
}

module.exports = {activate, deactivate};
