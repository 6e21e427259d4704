// Sorting the leaderboard, and choosing a system or a layer of the map.

const board = byId("leaderboard");
const headings = [...board.tHead.rows[0].cells];
const ranked = [...board.tBodies[0].rows];

function sortBoard(heading) {
  const reversed = { ascending: "descending", descending: "ascending" };
  const order = reversed[heading.getAttribute("aria-sort")] ?? heading.dataset.first;
  const sign = order === "ascending" ? 1 : -1;
  const valueOf = (row) => row.cells[heading.cellIndex].dataset.value;
  const defined = ranked.filter((row) => valueOf(row) !== undefined);
  defined.sort((one, other) => sign * (valueOf(one) - valueOf(other)));
  // An undefined score goes last in either order.
  board.tBodies[0].append(...defined, ...ranked.filter((row) => valueOf(row) === undefined));
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);
}

const chosenSystem = () => Number(byId("chosen").value);
const redrawMap = () => drawMap(chosenSystem(), byId("layers").elements.layer.value);

async function showSystem() {
  const system = chosenSystem();
  ranked.forEach((row, position) => row.classList.toggle("chosen", position === system));
  for (const part of document.querySelectorAll("[data-system]")) {
    part.hidden = Number(part.dataset.system) !== system;
  }
  await Promise.all([redrawMap(), drawDaily(system), drawTolerance(system), drawLags(system)]);
  document.body.dataset.drawn = system;
}

for (const heading of headings) heading.addEventListener("click", () => sortBoard(heading));
for (const link of board.querySelectorAll("[data-choose]")) {
  link.addEventListener("click", () => {
    byId("chosen").value = link.dataset.choose;
    showSystem();
  });
}
byId("chosen").addEventListener("change", showSystem);
byId("layers").addEventListener("change", redrawMap);
showSystem();
