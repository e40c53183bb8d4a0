// Tells Trigmap's files from other XML by their first tag. It knows nothing of the editor.
"use strict";

const PROLOG = /\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>]*>/y;
const ROOT = /<(map|library|vocabulary|tests)\s(?:[^"'<>]|"[^"]*"|'[^']*')*?(?<=\s)format\s*=\s*["']\s*\d+\s*["']/y;

/** The name of the root element, if the text is one of ours. @param {string} text */
function rootOf(text) {
  ROOT.lastIndex = PROLOG.lastIndex = 0;
  while (PROLOG.test(text)) ROOT.lastIndex = PROLOG.lastIndex;
  return ROOT.exec(text)?.[1];
}

module.exports = {rootOf};
