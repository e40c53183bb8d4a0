// Runs map-lint --lsp once one of our files needs it, and asks it what the other parts want to know about a file.
"use strict";

const vscode = require("vscode");
const {LanguageClient, TransportKind} = require("vscode-languageclient/node");
const {chooseFolder, findCommand, folderOptions, language, messageOf, settings} = require("./commands");

/** @typedef {{name: string, range: vscode.Range}} Test */

class LanguageServer {
  /** It gives undefined if the server couldn't start. @type {Promise<LanguageClient | undefined> | undefined} */
  #client;
  #log = vscode.window.createOutputChannel("Trigmap", {log: true});
  #started = new vscode.EventEmitter();
  onDidStart = this.#started.event;
  #subscriptions;

  constructor() {
    /** @param {vscode.TextDocument} document */
    const startFor = (document) => document.languageId === "trigmap" && this.#start();
    vscode.workspace.textDocuments.forEach(startFor);
    this.#subscriptions = vscode.Disposable.from(
      this.#log, this.#started,
      vscode.workspace.onDidOpenTextDocument(startFor),
      vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("trigmap") && this.restart()),
    );
  }

  dispose() {
    this.#subscriptions.dispose();
  }

  #start() {
    return (this.#client ??= this.#launch());
  }

  async #launch() {
    let command;
    try {
      command = findCommand("map-lint");
    } catch (error) {
      vscode.window.showErrorMessage(messageOf(error), "Choose Folder...").then((chosen) => chosen && chooseFolder());
      return undefined;
    }
    const allowed = settings().get("allowWarnings", /** @type {string[]} */ ([])).map((rule) => `--allow=${rule}`);
    const client = new LanguageClient("trigmap", "Trigmap",
      {command, args: ["--lsp", ...folderOptions(), ...allowed], transport: TransportKind.stdio},
      {
        documentSelector: [{language: "trigmap", scheme: "file"}, {language: "trigmap", scheme: "untitled"}],
        initializationOptions: {locale: language()},
        outputChannel: this.#log,
      });
    try {
      await client.start();
    } catch {
      // The client has told the user, and the log has the server's own words.
      return undefined;
    }
    this.#started.fire(undefined);
    return client;
  }

  async stop() {
    await (await this.#client)?.dispose();
  }

  /** Each restart waits for the one before, so that settings which change quickly leave one server. */
  restart() {
    this.#client &&= this.stop().catch(() => {}).then(() => this.#launch());
  }

  /** @param {string} method @param {vscode.Uri} file @returns {Promise<any>} undefined if there is no server */
  async #ask(method, file) {
    return (await this.#start())?.sendRequest(method, {textDocument: {uri: file.toString()}});
  }

  /** The map that takes in a library or a vocabulary; for any other file, that file. @param {vscode.Uri} file */
  async mainFile(file) {
    const uri = await this.#ask("trigmap/mainFile", file);
    return uri ? vscode.Uri.parse(uri) : file;
  }

  /** A file's tests in their order, whether or not it is open. @param {vscode.Uri} file @returns {Promise<Test[]>} */
  async testsIn(file) {
    /** @type {import("vscode-languageclient").DocumentSymbol[]} */
    const symbols = (await this.#ask("textDocument/documentSymbol", file)) ?? [];
    return symbols.filter((symbol) => symbol.detail === "test").map(({name, range: {start, end}}) =>
      ({name, range: new vscode.Range(start.line, start.character, end.line, end.character)}));
  }

  /**
   * The test with the cursor in it, or else one that the user picks. A map has none, and the whole is undefined if the
   * user declines.
   * @param {vscode.Uri} file @returns {Promise<{test?: string} | undefined>}
   */
  async chooseTest(file) {
    const tests = await this.testsIn(file);
    if (tests.length <= 1) return {test: tests[0]?.name};
    const editor = vscode.window.activeTextEditor;
    const cursor = editor?.document.uri.toString() === file.toString() ? editor.selection.active : undefined;
    const test = tests.find(({range}) => cursor && range.contains(cursor))?.name ??
      await vscode.window.showQuickPick(tests.map(({name}) => name), {placeHolder: "Which test?"});
    return test === undefined ? undefined : {test};
  }
}

module.exports = {LanguageServer};
