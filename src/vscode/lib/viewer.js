// Shows map-view's page beside the text, makes it again at each save, and keeps the two at the same declaration.
"use strict";

const path = require("path");
const vscode = require("vscode");
const {language, messageOf, runCommand} = require("./commands");
const {rootOfDocument} = require("./documents");
const {notice, withBridge} = require("./page");

/** How long saves and the cursor must rest, in milliseconds, before the page follows. */
const PAUSE = 250;

/** One map's page. */
class Panel {
  #map;
  #panel;
  #subscriptions;
  #abort = new AbortController();
  /** @type {string[]} */
  #options = [];
  /** Where the page was last, to go back to once it has been made again. @type {string | undefined} */
  #address;
  #isReady = false;
  /** @type {Record<string, NodeJS.Timeout>} */
  #timers = {};

  /** @param {vscode.Uri} map @param {() => void} onClose */
  constructor(map, onClose) {
    this.#map = map;
    this.#panel = vscode.window.createWebviewPanel("trigmap.viewer", `View ${path.basename(map.fsPath)}`,
      {viewColumn: vscode.ViewColumn.Beside, preserveFocus: true},
      {enableScripts: true, retainContextWhenHidden: true, localResourceRoots: []});
    // The workspace's watcher sees what a spreadsheet saves, and the editor's own event a file outside the workspace.
    const watcher = vscode.workspace.createFileSystemWatcher("**/*.{xml,csv,tsv,txt}");
    const remake = () => this.#soon("make", () => this.#make());
    const follow = () => this.#soon("follow", () => this.#follow());
    this.#subscriptions = vscode.Disposable.from(
      watcher, watcher.onDidChange(remake), watcher.onDidCreate(remake),
      vscode.workspace.onDidSaveTextDocument((document) => document.languageId === "trigmap" && remake()),
      vscode.window.onDidChangeTextEditorSelection(follow), vscode.window.onDidChangeActiveTextEditor(follow),
      this.#panel.webview.onDidReceiveMessage((message) => this.#receive(message)),
    );
    this.#panel.onDidDispose(() => {
      this.#abort.abort();
      Object.values(this.#timers).forEach(clearTimeout);
      this.#subscriptions.dispose();
      onClose();
    });
  }

  close() {
    this.#panel.dispose();
  }

  /** @param {string[]} options of map-view, which give the page a timeline if there are any */
  show(options) {
    this.#options = options;
    if (options.length) this.#address = "#map";
    else this.#follow();
    this.#panel.reveal(undefined, true);
    return this.#make();
  }

  /** @param {string} name @param {() => void} action */
  #soon(name, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, PAUSE);
  }

  /** @param {AbortSignal} signal */
  async #runViewer(signal) {
    const options = [...this.#options, `--language=${language().startsWith("zh") ? "zh" : "en"}`];
    const result = await runCommand("map-view", this.#map, options, signal);
    if (result.output || !result.errors.includes("--no-graphs")) return result;
    vscode.window.setStatusBarMessage("Trigmap: install Graphviz to see the viewer's graphs", 10000);
    return runCommand("map-view", this.#map, [...options, "--no-graphs"], signal);
  }

  async #make() {
    this.#abort.abort();
    const {signal} = (this.#abort = new AbortController());
    const {output, errors} = await this.#runViewer(signal).catch((error) => ({output: "", errors: messageOf(error)}));
    const html = output ? withBridge(output) : notice(errors);
    if (signal.aborted || html === this.#panel.webview.html) return;
    this.#isReady = false;
    this.#panel.webview.html = html;
  }

  /** @param {string} address */
  #go(address) {
    this.#address = address;
    if (this.#isReady) this.#panel.webview.postMessage({trigmap: "show", address});
  }

  /** Someone who is watching a game is left to it. */
  #follow() {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !rootOfDocument(editor.document) || this.#address?.startsWith("#map")) return;
    const file = path.relative(path.dirname(this.#map.fsPath), editor.document.uri.fsPath).split(path.sep);
    this.#go(`#source/${file.map(encodeURIComponent).join("/")}:${editor.selection.active.line + 1}`);
  }

  /** @param {{ready?: true, byUser?: boolean, shown?: {address: string, file?: string, line?: number}}} message */
  #receive({ready, byUser, shown}) {
    if (ready) {
      this.#isReady = true;
      if (this.#address) this.#go(this.#address);
    }
    if (!shown || !this.#isReady || shown.address === this.#address) return;
    this.#address = shown.address;
    if (!byUser || !shown.file || !shown.line) return;
    const file = vscode.Uri.file(path.resolve(path.dirname(this.#map.fsPath), shown.file)).toString();
    vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === file)
      ?.revealRange(new vscode.Range(shown.line - 1, 0, shown.line - 1, 0), vscode.TextEditorRevealType.AtTop);
  }
}

class Viewer {
  #server;
  /** By the map's URI. @type {Map<string, Panel>} */
  #panels = new Map();
  #playFor = "2min";

  /** @param {import("./server").LanguageServer} server */
  constructor(server) {
    this.#server = server;
  }

  dispose() {
    this.#panels.forEach((panel) => panel.close());
  }

  /** Opens the page of the active document's map. @param {boolean} withGame whether to add a timeline */
  async open(withGame) {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.uri.scheme !== "file") {
      vscode.window.showErrorMessage("Open a saved map to view it.");
      return;
    }
    const map = await this.#server.mainFile(document.uri);
    const choice = await this.#server.chooseTest(map);
    const options = choice?.test ? [`--test=${choice.test}`] : choice && withGame ? await this.#askForTime() : [];
    if (!choice || !options) return;
    const key = map.toString();
    const panel = this.#panels.get(key) ?? new Panel(map, () => this.#panels.delete(key));
    this.#panels.set(key, panel);
    await panel.show(options);
  }

  async #askForTime() {
    const time = await vscode.window.showInputBox({prompt: "Play for how long, in game time?", value: this.#playFor});
    if (!time) return undefined;
    this.#playFor = time;
    return [`--run=${time}`];
  }
}

module.exports = {Viewer};
