// Finds a command's file, by the rules of either system. It knows nothing of the editor.
"use strict";

const path = require("path");

/**
 * @typedef {object} Machine
 * @property {boolean} isWindows
 * @property {string} searchPath the value of PATH
 * @property {string} home
 * @property {(file: string) => boolean} canRun
 */

/**
 * A folder from a setting, which may start with ~ or ${workspaceFolder}, or be relative to the workspace.
 * @param {string} folder @param {string | undefined} workspace @param {Machine} machine
 */
function resolveFolder(folder, workspace, machine) {
  const paths = machine.isWindows ? path.win32 : path.posix;
  const start = /^(~|\$\{workspaceFolder\})(?=$|[\\/])/.exec(folder)?.[0] ?? "";
  const base = start === "~" ? machine.home : workspace ?? machine.home;
  return paths.resolve(base, start ? `.${folder.slice(start.length)}` : folder);
}

/**
 * Looks in the folder and its bin, or without one on the PATH. Windows itself would try the current folder first, where
 * a downloaded map could have left a program, so relative entries don't count.
 * @param {string} name @param {string | undefined} folder @param {Machine} machine
 */
function locate(name, folder, machine) {
  const paths = machine.isWindows ? path.win32 : path.posix;
  const folders = folder ? [folder, paths.join(folder, "bin")] : machine.searchPath.split(paths.delimiter);
  return folders
    .map((entry) => (machine.isWindows ? entry.replaceAll('"', "") : entry))
    .filter((entry) => paths.isAbsolute(entry))
    .map((entry) => paths.join(entry, machine.isWindows ? `${name}.exe` : name))
    .find(machine.canRun);
}

module.exports = {locate, resolveFolder};
