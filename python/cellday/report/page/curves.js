// The line charts: active cells over time, tolerance, lag and threshold.

const CURVES = DATA.curves;
const WORDS = DATA.words;
const SHARE_TICKS = [0, 0.25, 0.5, 0.75, 1];
const MOST_BACKGROUND_VALUES = 20000;

function drawDaily(system) {
  const [gold, ...lists] = CURVES.active;
  const fits = lists.length * gold.length <= MOST_BACKGROUND_VALUES;
  const most = Math.max(...CURVES.active.map((counts) => Math.max(...counts)));
  const ticks = [0, ...upTo(8).flatMap((power) => [10 ** power, 3 * 10 ** power])];
  lineChart("daily", {
    x: upTo(gold.length),
    labels: CURVES.dates,
    series: [
      { name: "gold", y: gold, colour: GOLD },
      { name: DATA.systems[system], y: lists[system], colour: BLUE },
    ],
    background: lists.filter((_, list) => fits && list !== system),
    xTitle: WORDS.day === "day" && CURVES.run === 1 ? "Date" : "First date",
    yTitle: `Active ${WORDS.cell}s`,
    yTicks: ticks.slice(0, 1 + ticks.findIndex((tick) => tick >= Math.max(most, 1))),
    yScale: Math.log1p,
    format: whole,
  });
}

function drawTolerance(system) {
  const { radius_cells: cells, radius_days: steps, fss } = CURVES.tolerance[system];
  const shades = ["#8fc6e8", "#4aa0d4", BLUE, "#003a60"];
  const distinct = (values) => [...new Set(values)].sort((one, other) => one - other);
  // Zones have no neighbours, so their one curve runs along time.
  const isTimeOnly = cells.every((radius) => radius === 0);
  const x = distinct(isTimeOnly ? steps : cells);
  const skill = (cell, step) => fss[steps.findIndex((own, row) => own === step && cells[row] === cell)] ?? null;
  const inTime = (step, shade) => ({
    name: step ? `± ${counted(step, WORDS.day)}` : `same ${WORDS.day}`,
    y: x.map((cell) => skill(cell, step)),
    colour: shades[shade],
  });
  lineChart("tolerance", {
    x,
    labels: x.map(String),
    series: isTimeOnly ? [{ name: "skill", y: x.map((step) => skill(0, step)), colour: BLUE }] : distinct(steps).map(inTime),
    xTitle: `Tolerance in ${isTimeOnly ? WORDS.day : WORDS.cell}s`,
    yTitle: "Skill",
    yTicks: SHARE_TICKS,
  });
}

function drawLags(system) {
  const lags = CURVES.lags[system];
  byId("lags-figure").hidden = !lags;
  if (!lags) return;
  const y = lags.cell_day_spearman;
  lineChart("lags", {
    x: lags.lag_days,
    labels: lags.lag_days.map((lag) => (lag > 0 ? `+${lag}` : `${lag}`.replace("-", "−"))),
    series: [{ name: `ρ of events per ${WORDS.cell}-${WORDS.day}`, y, colour: BLUE }],
    marked: lags.lag_days.indexOf(0),
    xTitle: `${WORDS.day[0].toUpperCase()}${WORDS.day.slice(1)}s late`,
    yTitle: "ρ",
    yTicks: [-1, -0.75, -0.5, -0.25, ...SHARE_TICKS].filter((tick) => tick + 0.25 > Math.min(0, ...y)),
  });
}

function drawThresholds(system) {
  const { all, tuning, test } = CURVES.thresholds[system];
  byId("thresholds-figure").hidden = !all;
  if (!all) return;
  const [shown, days] = test ? [test, `, later days`] : [all, ""];
  lineChart("thresholds", {
    x: shown.threshold,
    labels: shown.threshold.map((threshold) => `${+threshold.toPrecision(4)}`),
    series: [
      { name: `precision${days}`, y: shown.precision, colour: GOLD },
      { name: `recall${days}`, y: shown.recall, colour: BLUE },
      { name: `F1${days}`, y: shown.f1, colour: INK },
      ...(tuning ? [{ name: "F1, tuning days", y: tuning.f1, colour: INK, isDotted: true }] : []),
    ],
    marked: shown.is_chosen.indexOf(1),
    xTitle: "Least confidence kept",
    yTitle: "Score",
    yTicks: SHARE_TICKS,
  });
}

function drawCurves(system) {
  drawDaily(system);
  drawThresholds(system);
  // With an empty list on either side, there is nothing to be near to or late for.
  const hasEvents = [0, system + 1].every((list) => CURVES.active[list].some(Boolean));
  byId("shifts").hidden = !hasEvents;
  if (!hasEvents) return;
  drawTolerance(system);
  drawLags(system);
}
