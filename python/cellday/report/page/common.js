// What every part of the page shares. Text from the data only ever becomes text nodes.

const byId = (id) => document.getElementById(id);
const DATA = JSON.parse(byId("data").textContent);
const INK = "#1c2430";
const BLUE = "#0072b2";
const GOLD = "#e69f00";
const FAINT = "#c5cbd3";

const whole = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const upTo = (count) => [...Array(count).keys()];

// A column as `listing.packed` sends it, or a table of them.
const unpackedColumn = (column) => column.codes?.map((code) => column.texts[code]) ?? column;
const unpacked = (table) =>
  Object.fromEntries(Object.entries(table).map(([name, column]) => [name, unpackedColumn(column)]));

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const link = (text, onclick) => make("button", { type: "button", className: "link", onclick }, text);

// Each entry is [text, class of its key, ...colours].
function drawLegend(id, entries) {
  const key = (className, colour) => make("i", { className, style: `color: ${colour}` });
  byId(`${id}-legend`).replaceChildren(
    ...entries.map(([text, className, ...colours]) =>
      make("span", {}, ...colours.map((colour) => key(className, colour)), make("bdi", { className: "name" }, text))),
  );
}

// The label beside the pointer; its first line is its heading. No lines hide it.
function showTip(event, [heading, ...lines] = []) {
  const tip = byId("tip");
  tip.hidden = heading === undefined;
  if (tip.hidden) return;
  tip.replaceChildren(make("b", {}, heading), ...lines.map((line) => make("div", {}, line)));
  const beside = (at, size, room) => Math.max(0, at + 18 + size > room ? at - 18 - size : at + 18);
  const page = document.documentElement;
  tip.style.left = `${beside(event.clientX, tip.offsetWidth, page.clientWidth)}px`;
  tip.style.top = `${beside(event.clientY, tip.offsetHeight, page.clientHeight)}px`;
}
addEventListener("scroll", () => showTip(), { passive: true });

// A table that grows on request. The columns in `textColumns` are set to the left.
function pagedTable(headings, items, cellsOf, { textColumns = [0], total } = {}) {
  const row = (tag, cells) =>
    make("tr", {}, ...cells.map((cell, column) =>
      make(tag, { className: textColumns.includes(column) ? "text" : "" }, cell)));
  const body = make("tbody", {});
  const more = link("", grow);
  function grow() {
    const shown = body.rows.length;
    body.append(...items.slice(shown, Math.max(100, 4 * shown)).map((item) => row("td", cellsOf(item))));
    more.hidden = body.rows.length === items.length;
    more.textContent = `Show more (${whole(body.rows.length)} of ${whole(items.length)} shown)`;
  }
  grow();
  const table = make("table", {}, make("thead", {}, row("th", headings)), body);
  if (total) table.append(make("tfoot", {}, row("td", total)));
  return make("div", { className: "scroll tall", tabIndex: 0 }, table, more);
}

// Fills a <details> whenever it is open.
function fillWhenOpen(details, content) {
  details.ontoggle = () => {
    if (details.open) details.replaceChildren(details.firstElementChild, content());
  };
  details.ontoggle();
}

// Charts are drawn to their width, so that their letters keep one size. Printing starts
// before the page is laid out for paper, so there the width is stated: A4's, in pixels.
const PAPER_WIDTH = 700;
const redraws = new Map();
let isPrinting = false;

function widthOf(element) {
  if (!isPrinting) return element.clientWidth;
  return element.closest(".pair") ? PAPER_WIDTH / 2 - 15 : PAPER_WIDTH;
}

function keepDrawn(element, draw) {
  redraws.set(element, draw);
  draw();
}

function redrawAll(forPaper) {
  isPrinting = forPaper;
  for (const draw of redraws.values()) draw();
}

addEventListener("resize", () => redrawAll(isPrinting));
addEventListener("afterprint", () => redrawAll(false));
addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details.printed")) details.open = true;
  redrawAll(true);
});
