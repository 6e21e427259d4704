// A line chart, with its legend and the same figures as a table.
//
// `x` has the points' positions and `labels` their names. Each of `series` has a `name`,
// `y` and `colour`, and may be `isDotted`; `background` is lines that only give context.
// `yTicks` span the axis, along `yScale`.

const CHART_HEIGHT = 240;
const MOST_MARKED_POINTS = 60;

function lineChart(id, chart) {
  const { labels, series, xTitle, format = (value) => value.toFixed(3) } = chart;
  const valuesAt = (point) => series.map(({ y }) => (y[point] === null ? "–" : format(y[point])));
  drawLegend(id, [
    ...series.map(({ name, colour, isDotted }) => [name, isDotted ? "dotted" : "solid", colour]),
    ...(chart.background?.length ? [["other systems", "solid", FAINT]] : []),
  ]);
  const headings = [xTitle, ...series.map(({ name }) => name)];
  fillWhenOpen(byId(`${id}-table`), () =>
    pagedTable(headings, upTo(labels.length), (point) => [labels[point], ...valuesAt(point)]));
  const tipAt = (point) => [
    `${xTitle}: ${labels[point]}`,
    ...valuesAt(point).map((value, line) => `${series[line].name}: ${value}`),
  ];
  keepDrawn(byId(id), () => drawLines(byId(id), chart, tipAt));
}

function drawLines(element, chart, tipAt) {
  const { x, labels, series, background = [], yTicks, yScale = (value) => value } = chart;
  const width = widthOf(element);
  const labelWidth = 7 * Math.max(...labels.map((label) => label.length));
  const [left, right, top, bottom] = [58, width - 6 - labelWidth / 2, 8, CHART_HEIGHT - 40];
  const between = (value, low, high, from, to) =>
    from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
  const across = x.map((value) => between(value, x[0], x.at(-1), left, right));
  const up = (value) => between(yScale(value), yScale(yTicks[0]), yScale(yTicks.at(-1)), bottom, top);
  const text = (content, at, attributes) =>
    shape("text", { x: at[0], y: at[1], "text-anchor": "middle", ...attributes }, content);

  const parts = yTicks.flatMap((tick) => [
    shape("path", { d: `M${left},${up(tick)}H${right}`, stroke: "#e4e7eb" }),
    text(whole(tick), [left - 6, up(tick) + 4], { "text-anchor": "end" }),
  ]);
  // Both ends are named, and between them as many points as have room.
  let last = -Infinity;
  across.forEach((at, point) => {
    const room = labelWidth + 10;
    if (at - last < room || (at < across.at(-1) && across.at(-1) - at < room)) return;
    last = at;
    parts.push(shape("path", { d: `M${at},${bottom}v4`, stroke: FAINT }), text(labels[point], [at, bottom + 17]));
  });
  parts.push(
    text(chart.xTitle, [(left + right) / 2, CHART_HEIGHT - 5]),
    text(chart.yTitle, [-(top + bottom) / 2, 11], { transform: "rotate(-90)" }),
  );

  const line = (y, attributes) => {
    const steps = y.map((value, point) =>
      value === null ? "" : `${(y[point - 1] ?? null) === null ? "M" : "L"}${across[point].toFixed(1)},${up(value).toFixed(1)}`);
    return shape("path", { d: steps.join(""), fill: "none", ...attributes });
  };
  const rule = (at, attributes) => shape("path", { d: `M${at},${top}V${bottom}`, stroke: "#8a93a0", ...attributes });
  if (chart.marked !== undefined) parts.push(rule(across[chart.marked], { "stroke-dasharray": "4 3" }));
  parts.push(...background.map((y) => line(y, { stroke: FAINT, opacity: 0.7 })));
  for (const { y, colour, isDotted } of series) {
    const thickness = x.length > width / 5 ? 1.2 : 2;
    parts.push(line(y, { stroke: colour, "stroke-width": thickness, "stroke-dasharray": isDotted ? "2 3" : "none" }));
    y.forEach((value, point) => {
      if (value === null || x.length > MOST_MARKED_POINTS) return;
      parts.push(shape("circle", { cx: across[point], cy: up(value), r: 2.5, fill: colour }));
    });
  }

  const pointer = shape("g", {});
  const picture = shape("svg", { viewBox: `0 0 ${width} ${CHART_HEIGHT}` }, ...parts, pointer);
  picture.onpointermove = picture.onpointerdown = (event) => {
    const offset = event.clientX - picture.getBoundingClientRect().x;
    const gaps = across.map((at) => Math.abs(at - offset));
    const point = gaps.indexOf(Math.min(...gaps));
    pointer.replaceChildren(rule(across[point]));
    showTip(event, tipAt(point));
  };
  picture.onpointerleave = (event) => {
    if (event.pointerType === "touch") return;
    pointer.replaceChildren();
    showTip();
  };
  element.replaceChildren(picture);
}
