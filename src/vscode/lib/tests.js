// Shows maps' tests in the test explorer. The language server lists them, and map-run plays them.
"use strict";

const fs = require("fs/promises");
const os = require("os");
const path = require("path");
const vscode = require("vscode");
const {messageOf, runCommand} = require("./commands");
const {rootOfDocument} = require("./documents");
const {readCoverage, readFailure, readResults} = require("./reports");

const TESTS_FILES = "**/*.tests.xml";
/** How long the typing must pause, in milliseconds, before a file's tests are listed again. */
const PAUSE = 500;

/** @typedef {vscode.TestItem & {uri: vscode.Uri}} FileItem */

/** @param {vscode.TestItemCollection} collection */
const itemsOf = (collection) => Array.from(collection, ([, item]) => item);

/** @param {vscode.Uri} testsFile @param {string} named as map-run printed it */
const beside = (testsFile, named) => vscode.Uri.file(path.resolve(path.dirname(testsFile.fsPath), named));

/**
 * @param {vscode.TestRun} run @param {vscode.Uri} file
 * @param {vscode.TestItem} test @param {import("./reports").Result} result
 */
function report(run, file, test, result) {
  if (result.lines.length) run.appendOutput([result.name, ...result.lines, ""].join("\r\n"), undefined, test);
  if (result.passed) {
    run.passed(test);
    return;
  }
  const {message, place} = readFailure(result);
  const shown = new vscode.TestMessage(message);
  if (place) {
    const position = new vscode.Position(place.line - 1, place.column - 1);
    shown.location = new vscode.Location(beside(file, place.file), position);
  }
  run.failed(test, shown);
}

/** The counts of several tests files, which may share a map. */
class Coverage {
  /** By file, and then by line from 1. @type {Map<string, Map<number, number>>} */
  #files = new Map();

  /** @param {vscode.Uri} testsFile @param {string} lcov */
  add(testsFile, lcov) {
    for (const {file, lines} of readCoverage(lcov)) {
      const key = beside(testsFile, file).toString();
      const counts = this.#files.get(key) ?? new Map();
      this.#files.set(key, counts);
      for (const {line, count} of lines) counts.set(line, (counts.get(line) ?? 0) + count);
    }
  }

  /** @param {string} uri */
  details(uri) {
    return Array.from(this.#files.get(uri) ?? [],
      ([line, count]) => new vscode.StatementCoverage(count, new vscode.Position(line - 1, 0)));
  }

  /** @param {vscode.TestRun} run */
  show(run) {
    for (const uri of this.#files.keys())
      run.addCoverage(vscode.FileCoverage.fromDetails(vscode.Uri.parse(uri), this.details(uri)));
  }
}

class TestExplorer {
  #server;
  #controller = vscode.tests.createTestController("trigmap", "Trigmap");
  /** @type {WeakMap<vscode.TestRun, Coverage>} */
  #coverages = new WeakMap();
  /** @type {Map<string, NodeJS.Timeout>} */
  #timers = new Map();
  #subscriptions;

  /** @param {import("./server").LanguageServer} server */
  constructor(server) {
    this.#server = server;
    const controller = this.#controller;
    controller.resolveHandler = (item) => (item ? this.#listTests(/** @type {FileItem} */ (item)) : this.#findFiles());
    controller.refreshHandler = () => this.#findFiles().then(() => this.#listAgain());
    const {Run, Debug, Coverage: Cover} = vscode.TestRunProfileKind;
    controller.createRunProfile("Play", Run, (request, token) => this.#run(request, token), true);
    controller.createRunProfile("Debug", Debug, (request, token) => this.#debug(request, token), true);
    controller.createRunProfile("Cover", Cover, (request, token) => this.#run(request, token, new Coverage()), true)
      .loadDetailedCoverage = async (run, file) => this.#coverages.get(run)?.details(file.uri.toString()) ?? [];

    const watcher = vscode.workspace.createFileSystemWatcher(TESTS_FILES);
    /** A tests file of any other name is found when it is opened. @param {vscode.TextDocument} document */
    const note = (document) => {
      if (document.languageId === "trigmap" && document.uri.scheme === "file" && rootOfDocument(document) === "tests")
        this.#listSoon(document.uri);
    };
    vscode.workspace.textDocuments.forEach(note);
    this.#subscriptions = vscode.Disposable.from(
      controller, watcher,
      watcher.onDidCreate((uri) => this.#listSoon(uri)),
      watcher.onDidChange((uri) => this.#listSoon(uri)),
      watcher.onDidDelete((uri) => controller.items.delete(uri.toString())),
      vscode.workspace.onDidOpenTextDocument(note),
      vscode.workspace.onDidChangeTextDocument((change) => note(change.document)),
      server.onDidStart(() => this.#listAgain()),
    );
  }

  dispose() {
    this.#timers.forEach(clearTimeout);
    this.#subscriptions.dispose();
  }

  // == Finding ==

  /** @param {vscode.Uri} uri */
  #fileItem(uri) {
    let item = this.#controller.items.get(uri.toString());
    if (!item) {
      item = this.#controller.createTestItem(uri.toString(), vscode.workspace.asRelativePath(uri), uri);
      item.canResolveChildren = true;
      this.#controller.items.add(item);
    }
    return /** @type {FileItem} */ (item);
  }

  async #findFiles() {
    for (const uri of await vscode.workspace.findFiles(TESTS_FILES)) this.#fileItem(uri);
  }

  /** @param {FileItem} file */
  async #listTests(file) {
    const tests = await this.#server.testsIn(file.uri).catch(() => undefined);
    // The server refuses only a file that is no longer there.
    if (!tests) this.#controller.items.delete(file.id);
    // Two tests of one name are an error in the file, but two items of one id would be one in the editor.
    const named = new Map(tests?.map((test) => [test.name, test]));
    file.children.replace(Array.from(named.values(), ({name, range}) => {
      const item = file.children.get(name) ?? this.#controller.createTestItem(name, name, file.uri);
      item.range = range;
      return item;
    }));
  }

  /** @param {vscode.Uri} uri */
  #listSoon(uri) {
    clearTimeout(this.#timers.get(uri.toString()));
    this.#timers.set(uri.toString(), setTimeout(() => this.#listTests(this.#fileItem(uri)), PAUSE));
  }

  #listAgain() {
    this.#controller.items.forEach((item) => this.#listSoon(/** @type {FileItem} */ (item).uri));
  }

  /** The tests that a request means, by their files. @param {vscode.TestRunRequest} request */
  async #choose(request) {
    if (!request.include) await this.#findFiles();
    const included = request.include ?? itemsOf(this.#controller.items);
    /** @param {vscode.TestItem} item */
    const isExcluded = (item) => request.exclude?.includes(item);
    const chosen = [];
    for (const file of /** @type {Set<FileItem>} */ (new Set(included.map((item) => item.parent ?? item)))) {
      if (isExcluded(file)) continue;
      await this.#listTests(file);
      const tests = itemsOf(file.children)
        .filter((test) => (included.includes(file) || included.includes(test)) && !isExcluded(test));
      // A file with no test to show is played too, since an error may be hiding them.
      if (tests.length || !file.children.size) chosen.push({file, tests});
    }
    return chosen;
  }

  // == Playing ==

  /** @param {vscode.TestRunRequest} request @param {vscode.CancellationToken} token @param {Coverage} [coverage] */
  async #run(request, token, coverage) {
    const chosen = await this.#choose(request);
    const run = this.#controller.createTestRun(request);
    const abort = new AbortController();
    for (const cancelled of [token, run.token]) cancelled.onCancellationRequested(() => abort.abort());
    const scratch = coverage && await fs.mkdtemp(path.join(os.tmpdir(), "trigmap-"));
    for (const {tests} of chosen) tests.forEach((test) => run.enqueued(test));
    for (const [index, {file, tests}] of chosen.entries()) {
      if (abort.signal.aborted) break;
      const lcov = scratch && path.join(scratch, `${index}.info`);
      await this.#play(run, file, tests, lcov ? [`--lcov=${lcov}`] : [], abort.signal);
      if (lcov) coverage.add(file.uri, await fs.readFile(lcov, "utf8").catch(() => ""));
    }
    if (scratch) {
      this.#coverages.set(run, coverage);
      coverage.show(run);
    }
    run.end();
    if (scratch) await fs.rm(scratch, {recursive: true});
  }

  /**
   * @param {vscode.TestRun} run @param {FileItem} file @param {vscode.TestItem[]} tests
   * @param {string[]} options @param {AbortSignal} signal
   */
  async #play(run, file, tests, options, signal) {
    const names = tests.length === file.children.size ? [] : tests.map((test) => `--test=${test.id}`);
    const waiting = new Map(tests.map((test) => [test.id.normalize(), test]));
    tests.forEach((test) => run.started(test));
    const {output, errors, status} = await runCommand("map-run", file.uri, [...options, ...names], signal)
      .catch((error) => ({output: "", errors: messageOf(error), status: null}));
    for (const result of readResults(output)) {
      const test = waiting.get(result.name.normalize());
      if (test) report(run, file.uri, test, result);
      waiting.delete(result.name.normalize());
    }
    if (signal.aborted) return;
    run.appendOutput(errors.replace(/\r?\n/g, "\r\n"));
    for (const test of tests.length || status === 0 ? waiting.values() : [file])
      run.errored(test, new vscode.TestMessage(errors || "map-run gave no result for it."));
  }

  /**
   * A session follows one world, so the tests take turns.
   * @param {vscode.TestRunRequest} request @param {vscode.CancellationToken} token
   */
  async #debug(request, token) {
    for (const {file, tests} of await this.#choose(request)) {
      for (const test of tests) {
        if (token.isCancellationRequested) return;
        const configuration =
          {type: "trigmap", request: "launch", name: test.id, program: file.uri.fsPath, test: test.id};
        /** @type {vscode.Disposable | undefined} */
        let listener;
        const ended = new Promise((fulfil) => {
          listener = vscode.debug.onDidTerminateDebugSession((session) => session.name === test.id && fulfil(true));
        });
        const started = await vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(file.uri), configuration);
        if (started) await ended;
        listener?.dispose();
        if (!started) return;
      }
    }
  }
}

module.exports = {TestExplorer};
