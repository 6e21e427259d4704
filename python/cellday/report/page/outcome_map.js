// The map of hits, misses and false alarms. A unit is a square or a zone, known by its
// position; `SQUARES` and `ZONES` each say how to draw and find one.

const MAP = DATA.map;
const EMPTY = "#eceae2";
// Each has three shades, light to dark.
const OUTCOMES = {
  tp: { name: "hits", shades: ["#a3cfee", "#4ba0dc", "#0067b8"] },
  fn: { name: "misses", shades: ["#fbc78d", "#ee8a2f", "#b84a00"] },
  fp: { name: "false alarms", shades: ["#a5a5a5", "#666666", "#1f1f1f"] },
  tie: { name: "a tie", shades: ["#e6bcd6", "#cc79a7", "#8f3a6c"] },
};
const KINDS = ["tp", "fn", "fp"];
const UNIT_STEPS = `${WORDS.cell}-${WORDS.day}s`;

// The counts at which the second and third shades start, the same for every system.
const SHADE_STARTS = (() => {
  let most = 1;
  for (const { tp, fn } of MAP.outcomes) {
    tp.forEach((hits, row) => (most = Math.max(most, hits + fn[row])));
  }
  const second = Math.max(2, Math.round(most ** (1 / 3)));
  return [second, Math.max(second + 1, Math.round(most ** (2 / 3)))];
})();

const TOWNS = ((columns) =>
  columns.town.map((text, row) => ({
    text,
    name: `${text}, ${columns.unit[row]}`,
    x: columns.x[row],
    y: columns.y[row],
    position: columns.position[row],
  })))(unpacked(MAP.towns ?? { town: [] }));

// A square is named after its most populous town, or else after a place of its events.
const SQUARE_NAMES = new Map([
  ...(EVENTS?.place ?? []).map((name, event) => [EVENTS.position[event], name]).filter(([, name]) => name).reverse(),
  ...TOWNS.map(({ position, name }) => [position, name]).reverse(),
]);

const SQUARES = {
  centre(position) {
    const { west, south, degrees, width } = MAP.squares;
    return { x: west + ((position % width) + 0.5) * degrees, y: south + (Math.floor(position / width) + 0.5) * degrees };
  },
  path(position, length = 1) {
    const [{ x, y }, { degrees }] = [this.centre(position), MAP.squares];
    return `M${x - degrees / 2},${y - degrees / 2}h${length * degrees}v${degrees}h${-length * degrees}Z`;
  },
  name(position) {
    const { x, y } = this.centre(position);
    return SQUARE_NAMES.has(position) ? `${SQUARE_NAMES.get(position)} (${inDegrees(x, y)})` : inDegrees(x, y);
  },
  at({ x, y }) {
    const { west, south, degrees, width, runs } = MAP.squares;
    const [column, row] = [x - west, y - south].map((offset) => Math.floor(offset / degrees));
    const position = row * width + column;
    const isInArea = runs.some(([start, length]) => position >= start && position < start + length);
    return column >= 0 && column < width && isInArea ? position : undefined;
  },
  fills(colours) {
    const paths = new Map([[EMPTY, MAP.squares.runs.map((run) => this.path(...run)).join("")]]);
    for (const [position, fill] of colours) paths.set(fill, (paths.get(fill) ?? "") + this.path(position));
    return [...paths].map(([fill, d]) => shape("path", { d, fill, class: "squares" }));
  },
};

const ZONES = {
  centre: (position) => MAP.zones[position],
  path(position) {
    const { x, y, rings } = MAP.zones[position];
    const side = (MAP.focus.east - MAP.focus.west) / 120;
    return rings.length ? atlas.pathOf(rings) : `M${x - side / 2},${y - side / 2}h${side}v${side}h${-side}Z`;
  },
  name: (position) => MAP.zones[position].name,
  // A simplified outline can leave out a town on a coast or a border, so on a town
  // itself, its own zone answers.
  at({ x, y, target }) {
    const isUnder = (town) => Math.hypot(town.x - x, (town.y - y) * MAP.stretch) * atlas.scale <= 2;
    return TOWNS.find(isUnder)?.position ?? (target.dataset.position ? Number(target.dataset.position) : undefined);
  },
  // Where zones overlap, an event goes to the first, so that is drawn on top. A square
  // that stands for a zone lies above them all.
  fills(colours) {
    const hasOutline = (position) => MAP.zones[position].rings.length > 0;
    return upTo(MAP.zones.length)
      .sort((one, other) => hasOutline(other) - hasOutline(one) || other - one)
      .map((position) =>
        shape("path", { d: this.path(position), fill: colours.get(position) ?? EMPTY, class: "zone", "data-position": position }));
  },
};

const UNITS = MAP.zones ? ZONES : SQUARES;
const drawn = { system: 0, counts: new Map() };

function countsInWords(position) {
  const [tp, fn, fp] = drawn.counts.get(position) ?? [];
  if (tp === undefined) return ["No events in either list"];
  return [`Hits: ${whole(tp)}`, `Misses: ${whole(fn)}`, `False alarms: ${whole(fp)}`];
}

function listUnit(position) {
  listEvents(drawn.system, {
    title: UNITS.name(position),
    about: `In ${UNIT_STEPS}: ${countsInWords(position).join(", ").toLowerCase()}. A match may lie in another ${WORDS.cell} or ${WORDS.day}.`,
    isWanted: (line) => EVENTS.position[line.event] === position,
  });
}

const canList = (position) => LISTED && drawn.counts.has(position);

const atlas = new Atlas(MAP, {
  labels: TOWNS,
  describe(spot) {
    const position = UNITS.at(spot);
    atlas.outline.setAttribute("d", position === undefined ? "" : UNITS.path(position));
    atlas.element.classList.toggle("leads", Boolean(canList(position)));
    if (spot.mark) return [spot.mark.name, `${spot.mark.list}: ${counted(spot.mark.count, "event")}`];
    return position === undefined ? [] : [UNITS.name(position), ...countsInWords(position)];
  },
  open(spot) {
    if (canList(UNITS.at(spot))) listUnit(UNITS.at(spot));
  },
});

function placesToFind() {
  const zones = (MAP.zones ?? []).map((zone, position) => ({ ...zone, position }));
  const ofEvents = new Map((EVENTS?.place ?? []).map((name, event) => [name, EVENTS.position[event]]));
  const others = [...ofEvents].map(([name, position]) => ({ ...UNITS.centre(position), name, position, isRough: true }));
  return [...zones, ...TOWNS, ...others];
}

atlas.findAmong(placesToFind, ({ name, position }) => {
  atlas.outline.setAttribute("d", UNITS.path(position));
  const unit = UNITS.name(position);
  return [
    make("b", {}, unit.startsWith(name) ? unit : `${name} is in the ${WORDS.cell} of ${unit}`),
    `. ${countsInWords(position).join(". ")}. `,
    canList(position) ? link("List its events", () => listUnit(position)) : "",
  ];
});

function colourOf(counts, layer) {
  const count = layer === "all" ? Math.max(...counts) : counts[KINDS.indexOf(layer)];
  if (!count) return undefined;
  const commonest = KINDS.filter((_, kind) => counts[kind] === count);
  const kind = layer !== "all" ? layer : commonest.length > 1 ? "tie" : commonest[0];
  return OUTCOMES[kind].shades[SHADE_STARTS.filter((start) => count >= start).length];
}

function marksOf(list, name, radius, style) {
  const { x, y, event_count: counts, name: names } = MAP.points[list];
  const most = Math.max(30, ...counts);
  const points = counts.map((count, row) => ({
    x: x[row],
    y: y[row],
    radius: radius + 6 * Math.sqrt((count - 1) / most),
    name: names[row] || inDegrees(x[row], y[row]),
    list: name,
    count,
  }));
  return { points, style };
}

function describeMap(system, layer) {
  const [second, third] = SHADE_STARTS;
  const between = (low, high) => (low === high ? whole(low) : `${whole(low)} to ${whole(high)}`);
  const ranges = [between(1, second - 1), between(second, third - 1), `${whole(third)} or more`];
  let entries, notes;
  if (layer === "events") {
    const lists = [["gold", MAP.points[0]], [DATA.systems[system], MAP.points[system + 1]]];
    entries = [["gold", "dot", GOLD], [DATA.systems[system], "ring", BLUE]];
    notes = lists
      .filter(([, points]) => points.place_count > points.x.length)
      .map(([name, { x, place_count }]) =>
        `For ${name}, only the ${whole(x.length)} busiest of ${whole(place_count)} places are drawn.`);
    notes.unshift("A larger mark means more events at one place.");
  } else if (layer === "all") {
    entries = Object.values(OUTCOMES).map(({ name, shades }) => [name, "square", ...shades]);
    entries.push(["no events", "square", EMPTY]);
    notes = [`The colour is the commonest outcome. Shades, from light to dark: ${ranges.join("; ")} ${UNIT_STEPS}.`];
  } else {
    const { name, shades } = OUTCOMES[layer];
    entries = [["0", "square", EMPTY], ...shades.map((shade, n) => [ranges[n], "square", shade])];
    notes = [`The number of ${UNIT_STEPS} that are ${name}.`];
  }
  if (MAP.zones?.some((zone) => !zone.rings.length)) {
    notes.push("A square stands for a zone whose outline is unknown or too small to draw.");
  }
  drawLegend("map", entries);
  byId("map-note").textContent = notes.join(" ");
}

function mapAsTable(layer) {
  if (layer === "events") {
    const points = atlas.marks.flatMap((marks) => marks.points).sort((one, other) => other.count - one.count);
    const cellsOf = ({ name, x, y, list, count }) => [name, inDegrees(x, y), list, whole(count)];
    return pagedTable(["Place", "Point", "List", "Events"], points, cellsOf, { textColumns: [0, 1, 2] });
  }
  const size = ([, counts]) => counts[KINDS.indexOf(layer)] ?? counts[0] + counts[1] + counts[2];
  const units = [...drawn.counts].sort((one, other) => size(other) - size(one));
  const totals = KINDS.map((_, kind) => units.reduce((sum, [, counts]) => sum + counts[kind], 0));
  const cellsOf = ([position, counts]) => [
    LISTED ? link(UNITS.name(position), () => listUnit(position)) : UNITS.name(position),
    ...counts.map(whole),
  ];
  return pagedTable([`Place; counts are ${UNIT_STEPS}`, "Hits", "Misses", "False alarms"], units, cellsOf, {
    total: ["Total", ...totals.map(whole)],
  });
}

function drawMap(system, layer) {
  const own = MAP.outcomes[system];
  drawn.system = system;
  drawn.counts = new Map(runningSums(own.positions).map((position, row) => [position, KINDS.map((kind) => own[kind][row])]));
  const colours = [...drawn.counts].map(([position, counts]) => [position, colourOf(counts, layer)]);
  atlas.fills.replaceChildren(...UNITS.fills(new Map(colours.filter(([, colour]) => colour))));
  atlas.marks = layer !== "events" ? [] : [
    marksOf(system + 1, DATA.systems[system], 3.5, { fill: "none", stroke: BLUE }),
    marksOf(0, "gold", 1.8, { fill: GOLD, opacity: 0.85 }),
  ];
  atlas.draw();
  describeMap(system, layer);
  byId("found").replaceChildren();
  fillWhenOpen(byId("map-table"), () => mapAsTable(layer));
}
