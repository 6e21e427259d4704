// The events behind a number, in a dialog. A private gold list leaves `LISTED` null.

const LISTED = DATA.listed;
const EVENTS = LISTED && unpacked(LISTED.events);
const OUTCOME_NAMES = { ...DATA.causes, matched: "Matched" };

// A line is an event of either list, with what became of it under one system.
function linesOf(system) {
  const lines = unpacked(LISTED.lines[system]);
  return lines.event.map((event, line) => ({
    event,
    isGold: Boolean(EVENTS.is_gold[event]),
    outcome: lines.outcome[line],
    other: lines.other[line],
    km: lines.tenths_km[line] / 10,
    dayGap: lines.day_gap[line],
  }));
}

function isInGroup(dimension, name) {
  const names = unpackedColumn(LISTED.groups[dimension]);
  const gold = upTo(EVENTS.is_gold.length).filter((event) => EVENTS.is_gold[event]);
  const members = new Set(gold.filter((_, position) => names[position] === name));
  return (line) => members.has(line.event);
}

function eventCells(event) {
  const source = make("small", {}, `${EVENTS.file_name[event]}, row ${EVENTS.source_row[event] ?? "unknown"}`);
  const what = [EVENTS.place[event] || "No name", EVENTS.type[event]].filter(Boolean).join(" · ");
  return make("div", {}, make("span", { className: "date" }, EVENTS.dates[event]), " ", make("bdi", {}, what), source);
}

// `total` is how many events the number counts, where that is known.
function listEvents(system, { title, about = "", isWanted, total }) {
  const all = linesOf(system);
  const isMatched = (line) => line.outcome === "matched";
  const dateOf = (line) => EVENTS.dates[line.event];
  const lines = all.filter(isWanted).sort((one, other) =>
    isMatched(one) - isMatched(other) || other.isGold - one.isGold || (dateOf(one) > dateOf(other)) - (dateOf(one) < dateOf(other)));
  const unmatched = lines.filter((line) => !isMatched(line)).length;
  const count = counted(lines.length, "event");
  let extent = `${count}${unmatched && unmatched < lines.length ? `; the ${whole(unmatched)} with no match come first` : ""}.`;
  if (total > lines.length) extent = `A sample of ${count} out of ${whole(total)}, to keep this page small.`;
  if (total === undefined && all.length < LISTED.totals[system]) {
    extent = lines.length ? `${extent} There may be more:` : "None of its events is listed:";
    extent += ` to keep it small, this page holds ${whole(all.length)} of both lists’ ${whole(LISTED.totals[system])} events.`;
  }
  const headings = ["List", "Event", "Outcome", "Its match, or else the other list’s nearest", "Km apart", "Days apart"];
  const cellsOf = ({ event, isGold, outcome, other, km, dayGap }) => [
    isGold ? "gold" : "system",
    eventCells(event),
    OUTCOME_NAMES[outcome],
    ...(other === null ? ["The other list is empty", "–", "–"] : [eventCells(other), km < 100 ? km.toFixed(1) : whole(Math.round(km)), whole(dayGap)]),
  ];
  byId("events-title").textContent = title;
  byId("events-about").textContent = `${DATA.systems[system]} against the gold list. ${about} ${extent}`;
  byId("events-list").replaceChildren(lines.length ? pagedTable(headings, lines, cellsOf, { textColumns: [0, 1, 2, 3] }) : "");
  showTip();
  byId("events").showModal();
}

// A count in the table of causes, or a group's name.
function listEventsOf(button, system) {
  const { side, outcome, dimension, group, total, title } = button.dataset;
  const isWanted = dimension
    ? isInGroup(dimension, group)
    : (line) => line.isGold === (side === "gold") && line.outcome === outcome;
  listEvents(system, { title, isWanted, total: Number(total) });
}
