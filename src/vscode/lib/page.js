// Fits map-view's page into a webview. It knows nothing of the editor.
"use strict";

const {createHash} = require("crypto");

// Tells the extension when the page can be moved, and where the user moves it. The page itself takes the messages that
// move it.
const BRIDGE = `
const editor = acquireVsCodeApi();
addEventListener("trigmap-shown", (event) => editor.postMessage({shown: event.detail, byUser: document.hasFocus()}));
addEventListener("load", () => editor.postMessage({ready: true}));
document.getElementById("_defaultStyles")?.remove();
`;

/** The page with the bridge, which its policy is made to allow beside its own script. @param {string} page */
function withBridge(page) {
  const digest = createHash("sha256").update(BRIDGE).digest("base64");
  return page
    .replace("script-src ", `script-src 'sha256-${digest}' `)
    .replace("</head>", `<script>${BRIDGE}</script></head>`);
}

/** A page that only shows a text, such as a map's errors. @param {string} text */
function notice(text) {
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="default-src 'none'"><pre>${escaped}</pre>`;
}

module.exports = {notice, withBridge};
