// Opens pages in a frame, one after another, and prints what their checks report. So a browser starts only once.

/** @param {string} line */
function printLine(line) {
  // Firefox prints with dump(), and Chromium logs its console.
  const {dump} = Object(window);
  if (dump) dump(`${line}\n`);
  else console.log(`\n${line}\n`);
}

/** @param {[address: string, width: number][]} pages */
function openPages([page, ...rest]) {
  if (!page) {
    printLine("ALL CHECKED");
    return;
  }
  const frame = Object.assign(document.createElement("iframe"), {src: page[0], width: page[1], height: 800});
  frame.style.border = "none";
  onmessage = ({data: line}) => {
    if (line === "DONE") openPages(rest);
    else printLine(line);
  };
  document.body.replaceChildren(frame);
}
