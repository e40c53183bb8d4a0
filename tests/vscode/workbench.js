// A real VS Code for tests: code-server with the packaged extension, on the loopback address, in a headless Chromium.
"use strict";

const {execFileSync, spawn} = require("node:child_process");
const {once} = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const {chromium} = require("playwright-core");

const PATIENCE = Number(process.env.PATIENCE ?? 90000);

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.editor.enablePreview": false,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "files.autoSave": "off",
  "telemetry.telemetryLevel": "off",
  "json.schemaDownload.enable": false,
  "git.enabled": false,
  "remote.autoForwardPorts": false,
  "debug.toolBarLocation": "docked",
};

/** @param {string} name */
function required(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} isn't set: run this by make check-vscode`);
  return value;
}

/** Waits until a test gives something true, and gives that. @template T @param {() => T | Promise<T>} check */
async function until(check) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await new Promise((wake) => setTimeout(wake, 200))) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${check}`);
}

class Workbench {
  #scratch = fs.mkdtempSync(path.join(os.tmpdir(), "trigmap-vscode-"));
  /** Its name has what editors and GLib escape differently. */
  folder = path.join(this.#scratch, "maps (copy) 要塞");
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #server;
  /** @type {import("playwright-core").Browser | undefined} */
  #browser;
  page = /** @type {import("playwright-core").Page} */ (/** @type {unknown} */ (undefined));

  /** The commands that were built are first on its PATH. */
  async start() {
    fs.cpSync(path.join(__dirname, "maps"), this.folder, {recursive: true});
    this.write("../data/User/settings.json", JSON.stringify(SETTINGS));
    const home = this.#scratch;
    // code-server needs the Node.js that was installed beside it. VSCODE_CLI keeps a login shell's PATH out.
    const folders = [required("top_builddir"), path.dirname(required("CODE_SERVER")), process.env.PATH];
    const env = {...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, EXTENSIONS_GALLERY: "{}",
      VSCODE_CLI: "1", PATH: folders.join(path.delimiter)};
    const data = ["--user-data-dir", path.join(home, "data"), "--extensions-dir", path.join(home, "extensions")];
    execFileSync(required("CODE_SERVER"), [...data, "--install-extension", required("VSIX")], {env});
    const server = spawn(required("CODE_SERVER"), [...data, "--bind-addr", "127.0.0.1:0", "--auth", "none",
      "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust", "--disable-proxy"],
    {env, stdio: ["ignore", "pipe", "inherit"], detached: true});
    this.#server = server;
    let said = "";
    server.stdout.on("data", (text) => (said += text));
    const [address] = await until(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(said));
    this.#browser = await chromium.launch({executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]});
    this.page = await this.#browser.newPage({viewport: {width: 1280, height: 800}, colorScheme: "dark"});
    this.page.setDefaultTimeout(PATIENCE);
    await this.page.goto(`${address}?folder=${encodeURIComponent(this.folder)}`);
    await this.see(".explorer-folders-view", "flock.xml");
  }

  /** Leaves the editor's logs in _vscode/logs. */
  async stop() {
    await this.#browser?.close();
    if (this.#server?.pid && this.#server.exitCode === null) {
      // It leads a process group of its own, with the extension host and the commands in it.
      process.kill(-this.#server.pid);
      await once(this.#server, "exit");
    }
    fs.cpSync(path.join(this.#scratch, "data/logs"), path.join(__dirname, "../logs"), {recursive: true});
    fs.rmSync(this.#scratch, {recursive: true, force: true, maxRetries: 10});
  }

  /** Waits for a part of the workbench to show a text. @param {string} selector @param {string | RegExp} text */
  async see(selector, text) {
    const found = this.page.locator(selector).filter({hasText: text, visible: true}).first();
    await found.waitFor();
    return found;
  }

  /** @param {string} typed into the quick input @param {string} row the text of the row to choose */
  async #quickly(typed, row) {
    await this.page.locator(".command-center-center").click();
    await this.page.locator(".quick-input-box input").fill(typed);
    // Until the list has been filtered, and so has highlights, its rows may still move.
    const label = new RegExp(`^${row.replace(/[.()]/g, "\\$&")}$`);
    await (await this.see(".quick-input-list .label-name:has(.highlight)", label)).click();
  }

  /** @param {string} title as the command palette has it */
  command(title) {
    return this.#quickly(`>${title}`, title);
  }

  /** @param {string} name @param {number} line @param {number} column */
  async open(name, line = 1, column = 1) {
    await this.#quickly(`${name}:${line}:${column}`, name);
    await this.see(".tab.active", name);
    await this.see(".statusbar", `Ln ${line}, Col`);
  }

  /** @param {string} name @param {string | Buffer} content */
  write(name, content) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), {recursive: true});
    fs.writeFileSync(path.join(this.folder, name), content);
  }

  /** Changes a file as another program would. @param {string} name @param {string} old @param {string} replacement */
  change(name, old, replacement) {
    this.write(name, fs.readFileSync(path.join(this.folder, name), "utf8").replace(old, replacement));
  }

  /** Leaves it in _vscode/screenshots, for a person to look at. @param {string} name */
  screenshot(name) {
    return this.page.screenshot({path: path.join(__dirname, "../screenshots", `${name}.png`)});
  }
}

module.exports = {Workbench, required, until};
