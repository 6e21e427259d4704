// The place names that were not found: as tables, and as an overrides file to fill in.

const OVERRIDE_COLUMNS = ["place", "city", "admin2", "admin1", "country", "latitude", "longitude", "rows_not_found"];

// An apostrophe keeps a spreadsheet from running a name; place lookup ignores it.
const csvCell = (text) => (text ? `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"` : "");

function saveOverrides(lists) {
  const rows = new Map();
  for (const [parts, count] of lists.flatMap((list) => list.names)) {
    const cells = parts.map(csvCell).join();
    const key = folded(cells);
    rows.set(key, [rows.get(key)?.[0] ?? cells, (rows.get(key)?.[1] ?? 0) + count]);
  }
  const lines = [...rows.values()].sort((one, other) => other[1] - one[1]).map(([cells, count]) => `${cells},,,${count}`);
  // Excel reads a file as UTF-8 only if it starts with a byte order mark.
  const file = new Blob(["\ufeff", [OVERRIDE_COLUMNS.join(), ...lines, ""].join("\r\n")], { type: "text/csv" });
  make("a", { href: URL.createObjectURL(file), download: "overrides.csv" }).click();
}

for (const details of document.querySelectorAll("[data-unplaced]")) {
  const list = DATA.unplaced[details.dataset.unplaced];
  const cellsOf = ([parts, count]) => [make("bdi", {}, parts.filter(Boolean).join(", ")), whole(count)];
  fillWhenOpen(details, () =>
    make("div", {},
      link("Save this list’s names as an overrides file", () => saveOverrides([list])),
      pagedTable(["As written", "Rows"], list.names, cellsOf, { total: ["Total", whole(list.row_count)] })));
}
byId("save-overrides")?.addEventListener("click", () => saveOverrides(DATA.unplaced));
