// What every chart shares.

const DATA = JSON.parse(document.getElementById("data").textContent);
const WORDS = DATA.words;
const INK = "#1c2430";
const BLUE = "#0072b2";
const GOLD = "#e69f00";
const FAINT = "#c5cbd3";

const byId = (id) => document.getElementById(id);
const whole = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

// Plotly reads tags and entities in its labels.
const asTyped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function draw(id, traces, layout, config = {}) {
  return Plotly.react(
    id,
    traces,
    {
      font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#5a6473" },
      hoverlabel: { bgcolor: "white", bordercolor: FAINT, font: { color: INK }, align: "left" },
      hovermode: "closest",
      margin: { l: 44, r: 12, t: 8, b: 40 },
      showlegend: false,
      ...layout,
    },
    { displayModeBar: false, displaylogo: false, responsive: true, typesetMath: false, ...config },
  );
}

// Each entry is [text, shape, ...colours]. Unlike Plotly's own, this legend wraps.
function drawLegend(id, entries) {
  const items = entries.map(([text, shape, ...colours]) => {
    const item = document.createElement("span");
    for (const colour of colours) {
      const key = item.appendChild(document.createElement("i"));
      key.className = shape;
      key.style.color = colour;
    }
    const label = item.appendChild(document.createElement("bdi"));
    label.className = "name";
    label.textContent = text;
    return item;
  });
  byId(`${id}-legend`).replaceChildren(...items);
}
