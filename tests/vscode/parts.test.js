// The parts of the extension that need no editor, among them what it does on Windows.
"use strict";

const assert = require("node:assert/strict");
const {createHash} = require("node:crypto");
const {test} = require("node:test");
const {locate, resolveFolder} = require("../lib/locate");
const {notice, withBridge} = require("../lib/page");
const {readCoverage, readFailure, readResults} = require("../lib/reports");
const {rootOf} = require("../lib/root");

/** @param {boolean} isWindows @param {string} searchPath @param {string[]} programs */
function machine(isWindows, searchPath, programs) {
  const home = isWindows ? "C:\\Users\\ann" : "/home/ann";
  return {isWindows, searchPath, home, canRun: (/** @type {string} */ file) => programs.includes(file)};
}

test("a command is the first on the PATH, but never one in the current folder", () => {
  const linux = machine(false, ":.:bin:/opt/a:/opt/b:/usr/bin",
    ["map-run", "bin/map-run", "/opt/b/map-run", "/usr/bin/map-run"]);
  assert.equal(locate("map-run", undefined, linux), "/opt/b/map-run");
  assert.equal(locate("map-lint", undefined, linux), undefined);
});

test("on Windows it ends in .exe, and the PATH has semicolons and quotes", () => {
  const wanted = "C:\\Program Files\\Trigmap\\map-run.exe";
  const windows = machine(true, '.;C:\\Windows;"C:\\Program Files\\Trigmap\\";', ["map-run.exe", wanted]);
  assert.equal(locate("map-run", undefined, windows), wanted);
});

test("a folder that is set has it, or has it in bin, and the PATH then doesn't count", () => {
  const windows = machine(true, "C:\\old", ["C:\\old\\map-run.exe", "D:\\工具\\bin\\map-run.exe", "E:\\map-run.exe"]);
  assert.equal(locate("map-run", "D:/工具", windows), "D:\\工具\\bin\\map-run.exe");
  assert.equal(locate("map-run", "E:\\", windows), "E:\\map-run.exe");
  assert.equal(locate("map-run", "F:\\", windows), undefined);
});

test("a setting's folder may start at home or in the workspace", () => {
  const [linux, windows] = [machine(false, "", []), machine(true, "", [])];
  assert.equal(resolveFolder("~/tools", "/game", linux), "/home/ann/tools");
  assert.equal(resolveFolder("~tools", "/game", linux), "/game/~tools");
  assert.equal(resolveFolder("/opt", "/game", linux), "/opt");
  assert.equal(resolveFolder("${workspaceFolder}\\..\\tools", "D:\\game", windows), "D:\\tools");
  assert.equal(resolveFolder("\\\\nas\\share\\tools", "D:\\game", windows), "\\\\nas\\share\\tools");
});

test("our files are known by their root and its format", () => {
  assert.equal(rootOf('<map format="1"/>'), "map");
  assert.equal(rootOf("<?xml version='1.0'?>\r\n<!-- <map format='1'> -->\n<tests map='a>b'\n format = '1'>"), "tests");
  for (const other of ['<map version="1.10">', '<map format="dita">', '<mapping format="1">', '<map x-format="1">',
    '<project><map format="1"/></project>', '<!-- <map format="1">', ""])
    assert.equal(rootOf(other), undefined, other);
});

test("a failure has its place, its details and not the logs", () => {
  const results = readResults(["1..2", "ok 1 - a \\#1 \\\\ b", "not ok 2 - pays", "# 0.000 a log",
    "# C:/maps/a.xml:16:5: at 30s: expected gold == 1", "#   gold is 99", "# 1 of 2 failed", ""].join("\r\n"));
  assert.deepEqual(results.map(({name, passed}) => [name, passed]), [["a #1 \\ b", true], ["pays", false]]);
  assert.deepEqual(readFailure(results[1]),
    {message: "at 30s: expected gold == 1\n  gold is 99", place: {file: "C:/maps/a.xml", line: 16, column: 5}});
});

test("coverage is by file and line", () => {
  assert.deepEqual(readCoverage("TN:\nSF:C:/a.xml\nFNDA:1,raid\nDA:3,0\nDA:4,12\nend_of_record\n"),
    [{file: "C:/a.xml", lines: [{line: 3, count: 0}, {line: 4, count: 12}]}]);
});

test("the page's policy allows the bridge and nothing more, and a notice stays text", () => {
  const page = withBridge(`<head><meta content="script-src 'sha256-own'; img-src data:"></head>`);
  const digest = createHash("sha256").update(/<script>([^]*)<\/script>/.exec(page)?.[1] ?? "").digest("base64");
  assert.ok(page.includes(`"script-src 'sha256-${digest}' 'sha256-own'; img-src data:"`));
  assert.ok(notice("<script>&").endsWith("<pre>&#60;script&#62;&#38;</pre>"));
});
