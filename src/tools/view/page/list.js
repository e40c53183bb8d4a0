// Lists that stay quick however long they are.

const ROW_HEIGHT = 26;
const SPARE_ROWS = 3;
const FIRST_ITEMS = 40;
const MORE_ITEMS = 400;

/** A scrolling list of equal rows, which makes only those in sight. Tab stops at one row, and arrows go on. */
class LongList {
  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    this.sheet = make("div", "sheet");
    this.count = 0;
    /** @type {(place: number) => HTMLElement} */
    this.makeRow = () => make("div", "");
    /** @type {(row: HTMLElement, place: number) => void} */
    this.updateRow = () => {};
    /** @type {Map<number, HTMLElement>} */
    this.rows = new Map();
    this.tabStop = 0;
    this.empty = make("p", "empty faint");
    this.empty.setAttribute("role", "status");
    frame.tabIndex = -1;
    frame.append(this.empty, this.sheet);
    frame.addEventListener("keydown", (event) => this.press(event));
    frame.addEventListener("focusin", ({target}) => {
      for (const [place, row] of this.rows) if (row.contains(/** @type {Node} */ (target))) this.tabStop = place;
      this.update();
    });
    frame.addEventListener("scroll", () => this.update());
    new ResizeObserver(() => this.update()).observe(frame);
  }

  /**
   * @param {number} count
   * @param {(place: number) => HTMLElement} makeRow
   * @param {(row: HTMLElement, place: number) => void} updateRow sets what may change while the row is in sight
   * @param {string} whenEmpty
   */
  show(count, makeRow, updateRow, whenEmpty) {
    const hadFocus = this.sheet.contains(document.activeElement);
    this.empty.textContent = count ? "" : whenEmpty;
    Object.assign(this, {count, makeRow, updateRow});
    this.rows.clear();
    this.sheet.replaceChildren();
    this.sheet.style.height = `${count * ROW_HEIGHT}px`;
    this.update();
    if (hadFocus) this.focus(this.tabStop);
  }

  /** A row that stays in sight keeps its element, so that it can be clicked while the game plays. */
  update() {
    const {scrollTop, clientHeight} = this.frame;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.count, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    for (const [place, row] of this.rows) {
      if (place >= first && place < end) continue;
      row.remove();
      this.rows.delete(place);
    }
    const inSight = this.tabStop >= first && this.tabStop < end;
    const tabStop = inSight ? this.tabStop : Math.min(Math.ceil(scrollTop / ROW_HEIGHT), end - 1);
    for (let place = end - 1; place >= first; place--) {
      let row = this.rows.get(place);
      if (!row) {
        row = this.makeRow(place);
        row.classList.add("row");
        row.style.top = `${place * ROW_HEIGHT}px`;
        this.sheet.insertBefore(row, this.rows.get(place + 1) || null);
        this.rows.set(place, row);
      }
      this.updateRow(row, place);
      (row.querySelector("a") || row).tabIndex = place === tabStop ? 0 : -1;
    }
  }

  /** @param {number} place */
  reveal(place) {
    const {scrollTop, clientHeight} = this.frame;
    const top = place * ROW_HEIGHT;
    if (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight) this.frame.scrollTop = top - clientHeight / 3;
    if (!this.sheet.contains(document.activeElement)) this.tabStop = place;
    this.update();
  }

  /** @param {number} wanted */
  focus(wanted) {
    const place = Math.max(0, Math.min(wanted, this.count - 1));
    const {scrollTop, clientHeight} = this.frame;
    this.frame.scrollTop = Math.max(Math.min(scrollTop, place * ROW_HEIGHT), (place + 2) * ROW_HEIGHT - clientHeight);
    this.tabStop = place;
    this.update();
    const row = this.rows.get(place);
    if (row) (row.querySelector("a") || row).focus({preventScroll: true});
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const page = Math.floor(this.frame.clientHeight / ROW_HEIGHT);
    /** @type {Record<string, number>} */
    const steps = {ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity};
    if (!(event.key in steps)) return;
    event.preventDefault();
    this.focus(this.tabStop + steps[event.key]);
  }
}

/**
 * Shows the first items, and a button for more.
 * @template T
 * @param {string} classes
 * @param {T[]} items
 * @param {(item: T) => Node} makeItem
 * @param {number} [first]
 */
function makeSome(classes, items, makeItem, first = FIRST_ITEMS) {
  const list = make("div", classes);
  const more = make("button", "more");
  let shown = 0;
  /** @param {number} count */
  const add = (count) => {
    more.before(...items.slice(shown, shown + count).map(makeItem));
    shown += count;
    more.textContent = say("Show {} more", Math.min(items.length - shown, MORE_ITEMS));
    if (shown >= items.length) more.remove();
  };
  list.append(more);
  more.onclick = () => add(MORE_ITEMS);
  add(first);
  return list;
}
