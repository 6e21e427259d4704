// The map of an integration: a mark for each place's events, and one for those shared.

const PLACES = ((columns) =>
  columns.x.map((x, row) => ({
    x,
    y: columns.latitude[row],
    name: columns.name[row] || inDegrees(x, columns.latitude[row]),
    text: columns.name[row].split(",")[0],
    count: columns.event_count[row],
    shared: columns.shared_count[row],
  })))(unpacked(DATA.places));

const inWords = ({ count, shared }) => [counted(count, "event"), `${whole(shared)} in more than one source`];

// Several points can share a name; the busiest is labelled.
const named = new Set();
const atlas = new Atlas(DATA.map, {
  labels: PLACES.filter(({ text }) => text && !named.has(text) && named.add(text)),
  describe: ({ mark }) => (mark ? [mark.name, ...inWords(mark)] : []),
});

// A mark's area is its count, unless the busiest would cover its neighbours.
const unitRadius = Math.min(3.5, 22 / Math.sqrt(PLACES[0].count));
const marksOf = (column, style) => ({
  points: PLACES.filter((place) => place[column]).map((place) => ({ ...place, radius: Math.max(1.5, unitRadius * Math.sqrt(place[column])) })),
  style,
});
atlas.marks = [marksOf("count", { fill: GOLD, opacity: 0.65 }), marksOf("shared", { fill: BLUE, opacity: 0.85 })];
atlas.draw();
atlas.findAmong(() => PLACES, (place) => [make("b", {}, place.name), `: ${inWords(place).join(", ")}.`]);

drawLegend("map", [["all events", "dot", GOLD], ["those in more than one source", "dot", BLUE]]);
fillWhenOpen(byId("map-table"), () => {
  const sum = (column) => whole(PLACES.reduce((total, place) => total + place[column], 0));
  const cellsOf = ({ name, x, y, count, shared }) => [name, inDegrees(x, y), whole(count), whole(shared)];
  return pagedTable(["Place", "Point", "Events", "In more than one source"], PLACES, cellsOf, {
    textColumns: [0, 1],
    total: ["Total", "", sum("count"), sum("shared")],
  });
});
