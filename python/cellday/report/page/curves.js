// The line charts: active cells over time, tolerance and lag.

const CURVES = DATA.curves;
const AXIS = { fixedrange: true, gridcolor: "#eceff2", zerolinecolor: FAINT, automargin: true };
const MOST_BACKGROUND_VALUES = 20000;
const titled = (text) => ({ ...AXIS, title: { text, standoff: 8, font: { size: 12 } } });

function drawCurves(id, traces, xaxis, yaxis) {
  const hasValue = traces.some((trace) => trace.y.some((value) => value !== null));
  const notice = { text: "Undefined for this system", showarrow: false, xref: "paper", yref: "paper", x: 0.5, y: 0.6 };
  return draw(id, traces, { xaxis, yaxis, dragmode: false, annotations: hasValue ? [] : [notice] });
}

function drawDaily(system) {
  const names = ["gold", ...DATA.systems];
  const line = (list, style, mode = CURVES.dates.length <= 60 ? "lines+markers" : "lines") => ({
    x: CURVES.dates,
    y: CURVES.active[list].map(Math.log1p),
    text: CURVES.active[list].map((count, step) =>
      `<b>${asTyped(names[list])}</b><br>${CURVES.dates[step]}: ${counted(count, WORDS.cell)}`),
    mode,
    line: style,
    marker: { size: 5, symbol: list ? "circle" : "square" },
    hoverinfo: "text",
    cliponaxis: false,
  });
  const fits = names.length * CURVES.dates.length <= MOST_BACKGROUND_VALUES;
  const others = [...names.keys()].filter((list) => fits && list && list !== system + 1);
  const width = CURVES.dates.length > 200 ? 1.2 : 2.2;
  const traces = [
    ...others.map((list) => line(list, { color: "rgba(150,160,172,0.4)", width: 1 }, "lines")),
    line(0, { color: GOLD, width }),
    line(system + 1, { color: BLUE, width }),
  ];
  const most = Math.max(...CURVES.active.map((counts) => Math.max(...counts)));
  const least = Math.min(...CURVES.active.map((counts) => Math.min(...counts)));
  const ticks = [0, 1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 3e7];
  const lowest = ticks.findLastIndex((tick) => tick <= least);
  drawLegend("daily", [
    ["gold", "solid", GOLD],
    [names[system + 1], "solid", BLUE],
    ...(others.length ? [["other systems", "solid", FAINT]] : []),
  ]);
  // With only a few dates, the axis would mark the hours between them.
  const dates = CURVES.dates.length < 8 ? { tickvals: CURVES.dates, tickformat: "%b %-d" } : {};
  return drawCurves("daily", traces, { ...AXIS, ...dates, type: "date", showgrid: false }, {
    ...titled(`Active ${WORDS.cell}s`),
    range: [Math.log1p(ticks[lowest]) - 0.1, Math.log1p(Math.max(most, ticks[lowest + 1])) + 0.15],
    tickvals: ticks.map(Math.log1p),
    ticktext: ticks.map(whole),
  });
}

function drawTolerance(system) {
  const { radius_cells: cells, radius_days: steps, fss } = CURVES.tolerance[system];
  const shades = ["#8fc6e8", "#4aa0d4", BLUE, "#003a60"];
  const label = (step) => (step ? `± ${counted(step, WORDS.day)}` : `same ${WORDS.day}`);
  // Zones have no neighbours, so their one curve runs along time.
  const isTimeOnly = cells.every((radius) => radius === 0);
  const radii = isTimeOnly ? [null] : [...new Set(steps)].sort((one, other) => one - other);
  const traces = radii.map((radius, n) => {
    const rows = [...steps.keys()].filter((row) => isTimeOnly || steps[row] === radius);
    return {
      x: rows.map((row) => (isTimeOnly ? steps : cells)[row]),
      y: rows.map((row) => fss[row]),
      text: rows.map((row) =>
        `<b>${fss[row]?.toFixed(3)}</b><br>± ${counted(cells[row], WORDS.cell)}, ${label(steps[row])}`),
      mode: "lines+markers",
      line: { color: isTimeOnly ? BLUE : shades[n], width: 2 },
      hoverinfo: "text",
      cliponaxis: false,
    };
  });
  drawLegend("tolerance", isTimeOnly ? [] : radii.map((radius, n) => [label(radius), "solid", shades[n]]));
  return drawCurves(
    "tolerance",
    traces,
    { ...titled(`Tolerance, in ${isTimeOnly ? WORDS.day : WORDS.cell}s to each side`), dtick: 1, zeroline: false },
    { ...titled("Skill"), range: [0, 1.02] },
  );
}

function drawLags(system) {
  const lags = CURVES.lags[system];
  const series = [
    [`events per ${WORDS.cell}-${WORDS.day}`, lags.cell_day_pearson, BLUE, "solid"],
    [`active ${WORDS.cell}s per ${WORDS.day}`, lags.daily_pearson, INK, "dot"],
  ];
  const traces = series.map(([name, y, color, dash]) => ({
    x: lags.lag_days,
    y,
    text: y.map((value, row) => `<b>${value?.toFixed(3)}</b> at lag ${lags.lag_days[row]}<br>${name}`),
    mode: "lines+markers",
    line: { color, dash, width: 2 },
    marker: { size: 5 },
    hoverinfo: "text",
    cliponaxis: false,
  }));
  const least = Math.min(0, ...lags.cell_day_pearson, ...lags.daily_pearson);
  drawLegend("lags", series.map(([name, , colour, dash]) => [name, dash === "dot" ? "dotted" : dash, colour]));
  return drawCurves(
    "lags",
    traces,
    { ...titled(`Lag, in ${WORDS.day}s`), range: [lags.lag_days[0] - 0.3, lags.lag_days.at(-1) + 0.3], dtick: 1, tickangle: 0 },
    { ...titled("r"), range: [least - 0.04, 1.04] },
  );
}
