// Connects the editor's debugger to map-run --dap, or to a running game, and lets F5 work without a launch.json.
"use strict";

const path = require("path");
const vscode = require("vscode");
const {findCommand, mapFolders} = require("./commands");

/** @param {import("./server").LanguageServer} server @returns {vscode.DebugConfigurationProvider} */
function configurations(server) {
  return {
    resolveDebugConfiguration(folder, configuration) {
      if (configuration.request === "attach") return {localRoot: folder?.uri.fsPath, ...configuration};
      if (configuration.request) return configuration;
      const document = vscode.window.activeTextEditor?.document;
      if (document?.languageId !== "trigmap" || document.isUntitled) throw new Error("Open a saved map to play it.");
      const program = document.uri.fsPath;
      return {...configuration, type: "trigmap", request: "launch", name: path.basename(program), program};
    },

    async resolveDebugConfigurationWithSubstitutedVariables(folder, configuration) {
      if (configuration.request !== "launch" || typeof configuration.program !== "string") return configuration;
      const cwd = configuration.cwd ?? folder?.uri.fsPath ?? path.dirname(configuration.program);
      const named = vscode.Uri.file(path.resolve(cwd, configuration.program));
      // The adapter has the better words for a file that isn't there.
      const program = await server.mainFile(named).catch(() => undefined);
      if (!program) return {...configuration, cwd};
      const choice = configuration.test ? {} : await server.chooseTest(program);
      const {allowFolders, libraryFolders} = mapFolders();
      return choice && {
        ...configuration,
        ...choice,
        cwd,
        program: program.fsPath,
        allowFolders: [...(configuration.allowFolders ?? []), ...allowFolders],
        libraryFolders: [...(configuration.libraryFolders ?? []), ...libraryFolders],
      };
    },
  };
}

/** @type {vscode.DebugAdapterDescriptorFactory} */
const adapters = {
  createDebugAdapterDescriptor({configuration}) {
    if (configuration.request !== "attach") return new vscode.DebugAdapterExecutable(findCommand("map-run"), ["--dap"]);
    if (!Number.isInteger(configuration.port)) throw new Error('To attach, give the game\'s "port" in launch.json.');
    return new vscode.DebugAdapterServer(configuration.port, configuration.host ?? "127.0.0.1");
  },
};

/**
 * What a hover evaluates: the name under the pointer, with those before it, as in `event.unit`. The editor's own rule
 * would take the attribute's quotes too.
 * @type {vscode.EvaluatableExpressionProvider}
 */
const hovers = {
  provideEvaluatableExpression(document, position) {
    const word = document.getWordRangeAtPosition(position);
    if (!word) return undefined;
    const line = document.lineAt(position).text;
    const start = line.slice(0, word.end.character).search(/[\p{L}\p{M}\p{N}_.]*$/u);
    const isMarkup = /<\/?$/.test(line.slice(0, start)) || /^=["']/.test(line.slice(word.end.character));
    if (isMarkup) return undefined;
    return new vscode.EvaluatableExpression(word.with({start: position.with({character: start})}));
  },
};

/** @param {import("./server").LanguageServer} server */
function registerDebugger(server) {
  return vscode.Disposable.from(
    vscode.debug.registerDebugConfigurationProvider("trigmap", configurations(server)),
    vscode.debug.registerDebugAdapterDescriptorFactory("trigmap", adapters),
    vscode.languages.registerEvaluatableExpressionProvider("trigmap", hovers),
  );
}

module.exports = {registerDebugger};
