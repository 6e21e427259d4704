// Sorting the leaderboards, choosing a system or a layer, and the buttons in tables.

const boards = [...document.querySelectorAll(".board")].map((table) => ({
  table,
  headings: [...table.tHead.querySelectorAll("[data-first]")],
  ranked: [...table.tBodies[0].rows],
}));

function sortBoard({ table, headings, ranked }, heading) {
  const reversed = { ascending: "descending", descending: "ascending" };
  const order = reversed[heading.getAttribute("aria-sort")] ?? heading.dataset.first;
  const sign = order === "ascending" ? 1 : -1;
  const valueOf = (row) => row.cells[heading.cellIndex].dataset.value;
  const defined = ranked.filter((row) => valueOf(row) !== undefined);
  defined.sort((one, other) => sign * (valueOf(one) - valueOf(other)));
  // An undefined score goes last in either order.
  table.tBodies[0].append(...defined, ...ranked.filter((row) => valueOf(row) === undefined));
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);
}

const chosenSystem = () => Number(byId("chosen").value);
const redrawMap = () => drawMap(chosenSystem(), byId("layers").elements.layer.value);

function showSystem(system) {
  byId("chosen").value = system;
  byId("chosen-name").textContent = DATA.systems[system];
  for (const { ranked } of boards) ranked.forEach((row, position) => row.classList.toggle("chosen", position === system));
  for (const part of document.querySelectorAll("[data-system]")) {
    part.hidden = Number(part.dataset.system) !== system;
  }
  redrawMap();
  drawCurves(system);
  document.body.dataset.drawn = system;
}

// The address holds the system's name, so the choice survives a reload and a new run.
function choose(system) {
  history.replaceState(null, "", `#${new URLSearchParams({ system: DATA.systems[system] })}`);
  showSystem(system);
}

function showSystemOfAddress() {
  const name = new URLSearchParams(location.hash.slice(1)).get("system");
  showSystem(Math.max(0, DATA.systems.indexOf(name)));
}

for (const board of boards) {
  for (const heading of board.headings) heading.addEventListener("click", () => sortBoard(board, heading));
}
document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href^='#'], [data-total], [data-unfold]");
  if (!control) return;
  if (control.dataset.total) return listEventsOf(control, chosenSystem());
  if ("unfold" in control.dataset) {
    const table = control.closest("table");
    table.classList.add("unfolded");
    return table.querySelector(".folded button")?.focus();
  }
  // Followed as a link, it would put its target in the address in place of the system.
  event.preventDefault();
  if (control.dataset.choose) choose(Number(control.dataset.choose));
  const target = byId(control.hash.slice(1));
  target.scrollIntoView();
  target.focus({ preventScroll: true });
});
byId("chosen").addEventListener("change", () => choose(chosenSystem()));
byId("layers").addEventListener("change", redrawMap);
addEventListener("hashchange", showSystemOfAddress);
showSystemOfAddress();
