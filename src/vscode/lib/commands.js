// Finds and runs Trigmap's commands as the settings ask. No shell is involved, so a name stays one argument.
"use strict";

const {spawn} = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const vscode = require("vscode");
const {locate, resolveFolder} = require("./locate");

/** @type {import("./locate").Machine} */
const machine = {
  isWindows: process.platform === "win32",
  searchPath: process.env.PATH ?? "",
  home: os.homedir(),
  canRun(file) {
    try {
      fs.accessSync(file, fs.constants.X_OK);
      return fs.statSync(file).isFile();
    } catch {
      return false;
    }
  },
};

const settings = () => vscode.workspace.getConfiguration("trigmap");

/** @param {string} folder */
const resolve = (folder) => resolveFolder(folder, vscode.workspace.workspaceFolders?.[0]?.uri.fsPath, machine);

/** A command's file. If there is none, it throws an error that says what to do. @param {string} name */
function findCommand(name) {
  const setting = settings().get("commandFolder", "");
  const folder = setting ? resolve(setting) : undefined;
  const file = locate(name, folder, machine);
  if (!file) {
    const where = folder ? `in ${folder}` : "on the PATH";
    throw new Error(`Trigmap's ${name} isn't ${where}. Set trigmap.commandFolder to the folder that has it.`);
  }
  return file;
}

async function chooseFolder() {
  const chosen = await vscode.window.showOpenDialog(
    {canSelectFiles: false, canSelectFolders: true, title: "The folder with map-lint, map-run and map-view"});
  if (chosen) await settings().update("commandFolder", chosen[0].fsPath, vscode.ConfigurationTarget.Global);
}

/** The folders that maps may read, the workspace's among them, and those of libraries. */
function mapFolders() {
  /** @param {string} key */
  const listed = (key) => settings().get(key, /** @type {string[]} */ ([])).map(resolve);
  const workspace = (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
  return {allowFolders: [...workspace, ...listed("allowFolders")], libraryFolders: listed("libraryFolders")};
}

/** The same as options of any command. */
function folderOptions() {
  const {allowFolders, libraryFolders} = mapFolders();
  return [
    ...allowFolders.map((folder) => `--allow-folder=${folder}`),
    ...libraryFolders.map((folder) => `--library-folder=${folder}`),
  ];
}

const language = () => settings().get("language", "") || vscode.env.language;

/**
 * Runs a command on a file, in that file's folder, so that it prints short paths.
 * @param {string} name @param {vscode.Uri} file @param {string[]} options
 * @param {AbortSignal} signal ends the command, and the promise is then rejected
 * @returns {Promise<{status: number | null, output: string, errors: string}>}
 */
function runCommand(name, file, options, signal) {
  return new Promise((fulfil, reject) => {
    const child = spawn(findCommand(name), [...folderOptions(), ...options, "--", path.basename(file.fsPath)],
      {cwd: path.dirname(file.fsPath), stdio: ["ignore", "pipe", "pipe"], windowsHide: true, signal});
    let output = "";
    let errors = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
    child.on("error", reject);
    child.on("close", (status) => fulfil({status, output, errors}));
  });
}

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

module.exports = {chooseFolder, findCommand, folderOptions, language, mapFolders, messageOf, runCommand, settings};
