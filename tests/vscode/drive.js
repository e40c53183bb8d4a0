// Uses the packaged extension in a real VS Code, by keys and clicks, and judges what is on the screen.
"use strict";

const assert = require("node:assert/strict");
const {execFileSync, spawn} = require("node:child_process");
const {once} = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const {after, before, test} = require("node:test");
const {Workbench, required, until} = require("./workbench");

const code = new Workbench();

before(() => code.start());
after(() => code.stop());

let hasFailed = false;

/**
 * A step starts where the last one ended, so none is tried after a failure.
 * @param {string} name @param {() => Promise<void>} body
 */
function step(name, body) {
  test(name, async (context) => {
    if (hasFailed) return context.skip("an earlier step failed");
    hasFailed = true;
    await body().finally(() => code.screenshot(name.replace(/\W+/g, "-")));
    hasFailed = false;
    return code.page.keyboard.press("Escape");
  });
}

/** @param {number} count */
function seeErrors(count) {
  const label = count ? `Errors: ${count}` : "No Problems";
  return code.page.locator(`#status\\.problems[aria-label*="${label}"]`).waitFor();
}

/** The colour in which the editor draws a word of a line. @param {string} line a part of it @param {string} word */
async function colourOf(line, word) {
  const spans = (await code.see(".view-line", line)).locator("span > span");
  return spans.filter({hasText: word}).last().evaluate((span) => getComputedStyle(span).color);
}

step("our files get their language, and other XML keeps its own", async () => {
  await code.open("other.xml");
  await code.see("#status\\.editor\\.mode", "XML");
  await code.open("flock.xml");
  await code.see("#status\\.editor\\.mode", "Trigmap");
});

step("expressions and templates are coloured", async () => {
  await code.open("flock.xml");
  // Only the language server knows that these words are a text, and that this name is a constant.
  await until(async () => await colourOf('name="motto"', "never") === await colourOf("It's {motto}", "It's"));
  await until(async () => await colourOf('by="bounty"', "bounty") !== await colourOf('by="bounty"', "gold"));
  const words = ["wolves", "units_of", "where", "0", "life"];
  const colours = await Promise.all(words.map((word) => colourOf("It's {motto}", word)));
  assert.equal(new Set(colours).size, colours.length);
  assert.equal(await colourOf('name="bounty"', "if not more"), colours[0]);
});

step("errors, fixes, completion and hovers come as one types", async () => {
  const {keyboard} = code.page;
  await code.open("flock.xml", 16, 38);
  await keyboard.insertText("+Gold");
  await seeErrors(1);
  // This key makes the preferred fix. The editor drops that request if new diagnostics come meanwhile.
  await until(async () => {
    await keyboard.press("Shift+Alt+.");
    return code.page.locator(".view-line", {hasText: /1\+gold/}).waitFor({timeout: 5000}).then(() => true, () => false);
  });
  await seeErrors(0);
  await code.open("flock.xml", 16, 41);
  await code.command("Show or Focus Hover");
  await code.see(".monaco-hover", "What the village has earned.");
  await code.open("flock.xml", 16, 43);
  await keyboard.type("+shepherd.");
  await code.see(".suggest-widget", "alive");
  await keyboard.type("life_p");
  await code.see(".suggest-widget .focused", "life_percent");
  await code.screenshot("completion");
  await keyboard.press("Enter");
  await code.see(".view-line", 'by="1+gold+shepherd.life_percent"');
  await code.command("File: Revert File");
  await seeErrors(0);
});

step("an error that another program puts in a library shows, and stays when it is opened", async () => {
  await code.open("flock.xml");
  code.change("hunters.xml", "{shepherd}", "{sheperd}");
  await seeErrors(1);
  await code.open("hunters.xml", 5, 46);
  await code.see("#status\\.editor\\.mode", "Trigmap");
  await code.command("Show or Focus Hover");
  await code.see(".monaco-hover", "did you mean 'shepherd'?");
  await seeErrors(1);
  code.change("hunters.xml", "{sheperd}", "{shepherd}");
  await seeErrors(0);
});

step("the test explorer plays tests, and shows a failure at its line", async () => {
  code.change("flock.tests.xml", "gold == 1 + bounty", "gold == 10");
  await code.command("Testing: Focus on Test Explorer View");
  await (await code.see(".test-explorer .monaco-list-row", "flock.tests.xml")).locator(".monaco-tl-twistie").click();
  await code.command("Test: Run All Tests");
  await code.page.locator('.test-explorer [aria-label*="一只狼 pays (Failed)"]').waitFor();
  await code.page.locator('.test-explorer [aria-label*="a wolf comes & it is #1 (Passed)"]').waitFor();
  await code.open("flock.tests.xml", 8);
  await code.see(".monaco-editor", "at 30s: expected gold == 10");
  await code.screenshot("failure");
  code.change("flock.tests.xml", "gold == 10", "gold == 1 + bounty");
  await code.see(".view-line", "1 + bounty");
  await code.command("Test: Run Test at Cursor");
  await code.page.locator('.test-explorer [aria-label*="一只狼 pays (Passed)"]').waitFor();
});

step("coverage shows what the tests reached", async () => {
  await code.command("Test: Run All Tests with Coverage");
  await code.see(".test-coverage-list-item", /flock\.xml.*100/);
  await code.see(".test-coverage-list-item", /hunters\.xml\s*0/);
  await code.screenshot("coverage");
  await (await code.see(".monaco-list-row", "Close Test Coverage")).click();
});

step("the viewer opens beside a library's text, and follows saves and the cursor", async () => {
  await code.command("View: Close All Editors");
  await code.command("View: Toggle Primary Side Bar Visibility");
  await code.command("View: Toggle Panel Visibility");
  await code.open("hunters.xml", 4);
  await code.command("Trigmap: Open Viewer to the Side");
  const page = code.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  /** @param {string} text */
  const seeInPage = (text) => page.locator("#entry", {hasText: text}).waitFor();
  await page.locator("#title", {hasText: "flock"}).waitFor();
  await seeInPage("howls at");
  await code.open("flock.xml", 22);
  await seeInPage("reward");
  code.change("flock.xml", "gold lt 100", "gold lt 777");
  await seeInPage("777");
  await code.screenshot("viewer");
  await page.locator("#entry a", {hasText: "shepherd"}).first().click();
  await seeInPage("herder");
  await until(async () => !await code.page.locator(".view-line", {hasText: 'name="herder"'}).count());
  await (await code.see(".view-line", "<conditions>")).click({position: {x: 5, y: 5}});
  await seeInPage("777");
  code.change("flock.xml", "gold lt 777", "glod lt 777");
  await page.locator("pre", {hasText: "[unknown-name]"}).waitFor();
  code.change("flock.xml", "glod lt 777", "gold lt 100");
  await seeInPage("100");
  await code.command("Trigmap: Play in the Viewer...");
  await code.see(".quick-input-widget", "Play for how long");
  await code.page.keyboard.press("Enter");
  await page.locator("#story-list", {hasText: "raid"}).waitFor();
  await code.screenshot("timeline");
  await code.command("View: Close All Editors");
});

/** @param {number} line */
const seeStopAt = (line) => code.see(".debug-call-stack .stack-frame .line-number", new RegExp(`^${line}(:|$)`));

/** @param {string} expression @param {string} value */
async function seeInConsole(expression, value) {
  await code.command("Debug Console: Focus on Debug Console View");
  await code.page.keyboard.insertText(expression);
  await code.page.keyboard.press("Enter");
  await code.see(".repl .evaluation-result", new RegExp(`^${value}$`));
}

/** @param {number} line @param {string} file */
async function breakAt(line, file) {
  await code.command("Remove All Breakpoints");
  await code.open(file, line);
  await code.see("#status\\.editor\\.mode", "Trigmap");
  await code.page.keyboard.press("F9");
}

/** @param {string} name */
const pressInToolbar = (name) => code.page.getByRole("button", {name, exact: true}).click();

/** @param {RegExp} variable a row of the debugger's variables */
async function expand(variable) {
  const row = await code.see(".debug-variables .monaco-list-row", variable);
  if (await row.getAttribute("aria-expanded") === "false") await row.locator(".monaco-tl-twistie").click();
}

async function stopDebugging() {
  await code.page.keyboard.press("Shift+F5");
  await code.page.getByRole("button", {name: "Step Over"}).waitFor({state: "hidden"});
}

/** @param {string} name @param {object} configuration */
async function startWith(name, configuration) {
  code.write(".vscode/launch.json", JSON.stringify({configurations: [{type: "trigmap", name, ...configuration}]}));
  await code.command("View: Show Run and Debug");
  await code.see(".start-debug-action-item", name);
  await code.page.locator(".start-debug-action-item .codicon-debug-start").click();
}

step("F5 plays the open map to a breakpoint, and steps both ways", async () => {
  await breakAt(16, "flock.xml");
  await code.page.keyboard.press("F5");
  await seeStopAt(16);
  await code.page.keyboard.press("F10");
  await seeStopAt(17);
  await seeInConsole("gold + 100", "101");
  await code.open("flock.xml", 17, 24);
  await code.command("Debug: Show Hover");
  await code.see(".debug-hover-widget", "now or never");
  await code.screenshot("stopped");
  await pressInToolbar("Step Back");
  await seeStopAt(16);
  await seeInConsole("gold + 200", "200");
  await stopDebugging();
});

step("a test is debugged from its text", async () => {
  await breakAt(23, "flock.xml");
  await code.open("flock.tests.xml", 6);
  await code.command("Test: Debug Test at Cursor");
  await seeStopAt(23);
  await seeInConsole("event.unit.type", "wolf");
  await stopDebugging();
});

// This is the example of docs/debugging.md, and its screenshot is docs/debugger.png.
step("a server's recording is run backwards to the line that set a value", async () => {
  code.write(".vscode/settings.json", JSON.stringify({"trigmap.allowWarnings": ["never-used", "never-starts"]}));
  code.write("toll.xml", fs.readFileSync(path.join(required("top_srcdir"), "docs/examples/toll.xml")));
  execFileSync(path.join(required("top_builddir"), "docs/examples/toll-server"), ["toll.xml", "toll.rec"],
    {cwd: code.folder});
  await code.command("Remove All Breakpoints");
  await code.command("View: Close All Editors");
  await startWith("Replay", {request: "launch", program: "toll.xml", recording: "toll.rec"});
  await code.page.getByRole("button", {name: "Watch Section"}).click();
  for (const part of [/^\s*World/, /^\s*\[players\]/, /^\s*1\b.*eve/]) await expand(part);
  await (await code.see(".debug-variables .monaco-list-row", /gold.*-10/)).click({button: "right"});
  await (await code.see(".monaco-menu .action-label", "Break on Value Change")).click({delay: 300});
  await code.see(".debug-breakpoints", "gold");
  await pressInToolbar("Reverse");
  await seeStopAt(fs.readFileSync(path.join(code.folder, "toll.xml"), "utf8").split("\n")
    .findIndex((line) => line.includes('by="-toll"')) + 1);
  await expand(/^\s*self/i);
  await code.see(".debug-variables .monaco-list-row", /gold\W*-10/);
  await until(async () => await colourOf('<behavior name="traveller"', "traveller") !== await colourOf("<wait", "for"));
  await code.see(".monaco-workbench", "changed eve.gold from 0 to -10");
  await seeErrors(0);
  await code.screenshot("debugger");
  await stopDebugging();
  await code.command("View: Close All Editors");
});

step("the debugger attaches to a running game", async () => {
  const game = spawn(path.join(required("top_builddir"), "tests/vscode/game"), ["flock.xml"],
    {cwd: code.folder, stdio: ["ignore", "pipe", "inherit"]});
  try {
    const [port] = await once(game.stdout, "data");
    await breakAt(17, "flock.xml");
    await startWith("Attach", {request: "attach", port: Number(port)});
    await seeStopAt(17);
    await seeInConsole("count(units_of(wild)) == gold", "true");
    await code.screenshot("attached");
    await stopDebugging();
  } finally {
    game.kill();
  }
});

step("a setting names the commands' folder, and a wrong one is explained", async () => {
  await code.open("flock.xml");
  code.write(".vscode/settings.json", JSON.stringify({"trigmap.commandFolder": "tools"}));
  await code.see(".notification-toast", /map-lint isn't in .*tools/);
  await code.screenshot("missing");
  code.change("flock.xml", "{motto}", "{moto}");
  code.write(".vscode/settings.json", JSON.stringify({"trigmap.commandFolder": required("top_builddir")}));
  await seeErrors(1);
  code.change("flock.xml", "{moto}", "{motto}");
  await seeErrors(0);
  await code.command("Notifications: Clear All Notifications");
});
