// Gives the language "trigmap" to the XML documents that are ours, so that other XML is left to other extensions.
"use strict";

const vscode = require("vscode");
const {rootOf} = require("./root");

/** More than any comment above a root element. */
const HEAD_LENGTH = 64 * 1024;

/** @param {vscode.TextDocument} document */
function rootOfDocument(document) {
  return rootOf(document.getText(new vscode.Range(new vscode.Position(0, 0), document.positionAt(HEAD_LENGTH))));
}

function recognizeDocuments() {
  // A document stays the same object when its language changes, so one that the user sets back to XML is left alone.
  const recognized = new WeakSet();
  /** @param {vscode.TextDocument} document */
  const recognize = (document) => {
    if (document.languageId !== "xml" || recognized.has(document) || !rootOfDocument(document)) return;
    recognized.add(document);
    vscode.languages.setTextDocumentLanguage(document, "trigmap");
  };
  vscode.workspace.textDocuments.forEach(recognize);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(recognize),
    vscode.workspace.onDidChangeTextDocument((change) => recognize(change.document)),
  );
}

module.exports = {recognizeDocuments, rootOfDocument};
