// The map, on plain axes of longitude and latitude: it needs no tiles and no WebGL.

const MAP = DATA.map;
// Class 0 is the empty area; then each outcome has three shades, light to dark.
const OUTCOMES = {
  tp: { name: "hits", shades: ["#a3cfee", "#4ba0dc", "#0067b8"] },
  fn: { name: "misses", shades: ["#fbc78d", "#ee8a2f", "#b84a00"] },
  fp: { name: "false alarms", shades: ["#a5a5a5", "#666666", "#1f1f1f"] },
};
const KINDS = Object.keys(OUTCOMES);
const COLOURS = ["#eceae2", ...KINDS.flatMap((kind) => OUTCOMES[kind].shades)];

function runningSums(steps) {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

function ringTrace(rings, style) {
  const along = (axis) =>
    rings.flatMap((ring) => [...runningSums(ring[axis]).map((sum) => sum / MAP.scale), null]);
  return { x: along(0), y: along(1), mode: "lines", hoverinfo: "skip", ...style };
}

const BORDERS = [
  ringTrace(MAP.borders.admin1, { line: { color: "rgba(60,70,85,0.3)", width: 0.6 } }),
  ringTrace(MAP.borders.country, { line: { color: "rgba(60,70,85,0.65)", width: 0.8 } }),
];

// The counts at which the second and third shades start, the same for every system.
const SHADE_STARTS = (() => {
  let most = 1;
  for (const { tp, fn } of MAP.outcomes) {
    tp.forEach((hits, row) => (most = Math.max(most, hits + fn[row])));
  }
  const second = Math.max(2, Math.round(most ** (1 / 3)));
  return [second, Math.max(second + 1, Math.round(most ** (2 / 3)))];
})();

// For each square or zone with an event: its position, class and counts in words.
function classify(system, layer) {
  const own = MAP.outcomes[system];
  return runningSums(own.positions).map((position, row) => {
    const [tp, fn, fp] = KINDS.map((kind) => own[kind][row]);
    const count = layer === "all" ? Math.max(tp, fn, fp) : (own[layer]?.[row] ?? 0);
    const kind = layer === "all" ? [tp, fn, fp].indexOf(count) : KINDS.indexOf(layer);
    const shade = SHADE_STARTS.filter((start) => count >= start).length;
    const text = `Hits: ${whole(tp)}<br>Misses: ${whole(fn)}<br>False alarms: ${whole(fp)}`;
    return { position, colour: count ? 1 + 3 * kind + shade : 0, text };
  });
}

function inDegrees(x, y) {
  const longitude = x > 180 ? x - 360 : x;
  const part = (value, sides) => `${+Math.abs(value).toFixed(3)}°${sides[+(value < 0)]}`;
  return `${part(y, "NS")} ${part(longitude, "EW")}`;
}

// Gaps draw the grid, once the squares are wide enough to spare a pixel.
function gridGap() {
  const chart = byId("map");
  const [west, east] = chart.layout?.xaxis.range ?? [MAP.focus.west, MAP.focus.east];
  return +((chart.clientWidth * MAP.squares.degrees) / (east - west) >= 7);
}

function squareTraces(active, hasHover) {
  const { west, south, degrees, width, height, runs } = MAP.squares;
  const rowsOf = (fill) => Array.from({ length: height }, () => Array(width).fill(fill));
  const [z, text] = [rowsOf(null), rowsOf("No events")];
  for (const [start, length] of runs) {
    for (let position = start; position < start + length; position++) {
      z[Math.floor(position / width)][position % width] = 0;
    }
  }
  for (const square of active) {
    const [row, column] = [Math.floor(square.position / width), square.position % width];
    const centre = inDegrees(west + (column + 0.5) * degrees, south + (row + 0.5) * degrees);
    z[row][column] = square.colour;
    text[row][column] = `<b>${centre}</b><br>${square.text}`;
  }
  const edges = (first, count) => Array.from({ length: count + 1 }, (_, n) => first + n * degrees);
  return [{
    type: "heatmap",
    x: edges(west, width),
    y: edges(south, height),
    z,
    text,
    zmin: 0,
    zmax: COLOURS.length - 1,
    colorscale: COLOURS.map((colour, n) => [n / (COLOURS.length - 1), colour]),
    showscale: false,
    xgap: gridGap(),
    ygap: gridGap(),
    hoverinfo: hasHover ? "text" : "skip",
    hoverongaps: false,
  }];
}

function zoneTraces(active, hasHover) {
  const zones = MAP.zones.map((zone) => ({ ...zone, colour: 0, text: "No events" }));
  for (const zone of active) Object.assign(zones[zone.position], zone);
  const fills = COLOURS.map((fillcolor, colour) =>
    ringTrace(
      zones.filter((zone) => zone.colour === colour).flatMap((zone) => zone.rings),
      { fill: "toself", fillcolor, line: { color: "white", width: 0.6 } },
    ),
  );
  // A zone's centre carries its label, and stands in for an outline that it lacks.
  const centres = {
    x: zones.map((zone) => zone.x),
    y: zones.map((zone) => zone.y),
    text: zones.map((zone) => `<b>${asTyped(zone.name)}</b><br>${zone.text}`),
    mode: "markers",
    marker: {
      symbol: "square",
      size: 8,
      color: zones.map((zone) => (zone.rings.length ? "rgba(0,0,0,0)" : COLOURS[zone.colour])),
    },
    hoverinfo: hasHover ? "text" : "skip",
  };
  return [...fills, centres];
}

function pointTrace(points, list, size, marker) {
  const most = Math.max(30, ...points.event_count);
  const scale = Math.min(1, Math.max(0.5, byId("map").clientWidth / 1000));
  return {
    x: points.x,
    y: points.y,
    text: points.name.map((name, row) => {
      const place = asTyped(name) || inDegrees(points.x[row], points.y[row]);
      return `<b>${place}</b><br>${asTyped(list)}: ${counted(points.event_count[row], "event")}`;
    }),
    mode: "markers",
    marker: {
      size: points.event_count.map((count) => scale * (size + 12 * Math.sqrt((count - 1) / most))),
      line: { width: 0 },
      ...marker,
    },
    hoverinfo: "text",
  };
}

function describeMap(system, layer) {
  const unit = `${WORDS.cell}-${WORDS.day}s`;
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
    entries = Object.values(OUTCOMES).map(({ name, shades }) => [`mostly ${name}`, "square", ...shades]);
    entries.push(["no events", "square", COLOURS[0]]);
    notes = [`Shades, from light to dark: ${ranges.join("; ")} ${unit}.`];
  } else {
    const { name, shades } = OUTCOMES[layer];
    entries = [["0", "square", COLOURS[0]], ...shades.map((shade, n) => [ranges[n], "square", shade])];
    notes = [`The number of ${unit} that are ${name}.`];
  }
  if (MAP.zones?.some((zone) => !zone.rings.length)) {
    notes.push("A square stands for a zone whose outline is unknown or too small to draw.");
  }
  drawLegend("map", entries);
  byId("map-note").textContent = notes.join(" ");
}

const rangesOf = (box) => ({
  "xaxis.range": [box.west, box.east],
  "yaxis.range": [box.south, box.north],
});
const showBox = (title, icon, box) => ({
  name: title,
  title,
  icon: Plotly.Icons[icon],
  click: (chart) => Plotly.relayout(chart, rangesOf(box)),
});
const MAP_CONFIG = {
  displayModeBar: true,
  doubleClick: false,
  showTips: false,
  modeBarButtons: [[
    "zoomIn2d",
    "zoomOut2d",
    "zoom2d",
    "pan2d",
    showBox("Whole area", "autoscale", MAP.area),
    showBox("First view", "home", MAP.focus),
  ]],
};

async function drawMap(system, layer) {
  const chart = byId("map");
  const { west, south, east, north } = MAP.focus;
  const isFirst = !chart.layout;
  chart.style.aspectRatio = (east - west) / ((north - south) * MAP.stretch);
  const active = layer === "events" ? [] : classify(system, layer);
  const traces = [...(MAP.zones ? zoneTraces : squareTraces)(active, layer !== "events"), ...BORDERS];
  if (layer === "events") {
    traces.push(
      pointTrace(MAP.points[system + 1], DATA.systems[system], 7, {
        symbol: "circle-open",
        color: BLUE,
        line: { width: 1 },
      }),
      pointTrace(MAP.points[0], "gold", 3.5, { color: GOLD, opacity: 0.85 }),
    );
  }
  describeMap(system, layer);
  await draw("map", traces, {
    margin: { l: 0, r: 0, t: 0, b: 0 },
    xaxis: { visible: false, range: chart.layout?.xaxis.range ?? [west, east] },
    yaxis: {
      visible: false,
      range: chart.layout?.yaxis.range ?? [south, north],
      scaleanchor: "x",
      scaleratio: MAP.stretch,
    },
    // On a phone a finger must scroll the page, until the pan button is chosen.
    dragmode: chart.layout?.dragmode ?? (matchMedia("(pointer: coarse)").matches ? false : "pan"),
    hoverdistance: MAP.zones ? 60 : 20,
    modebar: { bgcolor: "rgba(255,255,255,0.85)", color: "#5a6473", activecolor: BLUE },
  }, MAP_CONFIG);
  if (isFirst && MAP.squares) {
    const fitGrid = () => {
      const gap = gridGap();
      if (gap !== chart.data[0].xgap) Plotly.restyle(chart, { xgap: gap, ygap: gap }, 0);
    };
    chart.on("plotly_relayout", fitGrid);
    fitGrid();
  }
}
