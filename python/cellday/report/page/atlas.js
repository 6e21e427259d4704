// A map that pans, zooms, labels and finds places. It is plain longitude (x) and latitude
// (y), stretched to be true at the middle, and so needs no tiles.

const MOST_LABELS = 40;
const LEAST_DEGREES_ACROSS = 0.05;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function runningSums(steps) {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

function inDegrees(x, y) {
  const part = (value, sides) => `${+Math.abs(value).toFixed(3)}°${sides[+(value < 0)]}`;
  return `${part(y, "NS")} ${part(x > 180 ? x - 360 : x, "EW")}`;
}

class Atlas {
  // `labels` are {text, x, y}, the most important first. `describe(spot)` gives the lines
  // to show for a spot, {x, y, target, mark}, and `open(spot)` answers a click on it.
  constructor(base, { labels, describe, open }) {
    Object.assign(this, { base, labels, marks: [], element: byId("map") });
    // These are in degrees. `above` is in pixels, so that its marks keep their size.
    this.fills = shape("g", {});
    this.outline = shape("path", { class: "outline" });
    const borders = ["admin1", "country"].map((level) =>
      shape("path", { class: `border ${level}`, d: this.pathOf(base.borders[level]) }));
    this.ground = shape("g", { class: "ground" }, this.fills, ...borders, this.outline);
    this.above = shape("g", { class: "above" });
    this.picture = shape("svg", {}, this.ground, this.above);
    this.element.append(this.picture);
    this.box = base.focus;
    this.listenToPointer(describe, open);
    this.listenToKeys();
    keepDrawn(this.element, () => this.draw());
  }

  pathOf(rings) {
    const { scale } = this.base;
    return rings
      .map((ring) => {
        const [xs, ys] = ring.map(runningSums);
        return `M${xs.map((x, vertex) => `${x / scale},${ys[vertex] / scale}`).join(" ")}Z`;
      })
      .join("");
  }

  // Pixels to a degree of longitude, when a box just fits.
  scaleFor({ west, south, east, north }) {
    return Math.min(this.width / (east - west), this.height / ((north - south) * this.base.stretch));
  }

  toPixels(x, y) {
    return [
      this.width / 2 + (x - this.x) * this.scale,
      this.height / 2 - (y - this.y) * this.scale * this.base.stretch,
    ];
  }

  toDegrees(left, top) {
    return [
      this.x + (left - this.width / 2) / this.scale,
      this.y - (top - this.height / 2) / (this.scale * this.base.stretch),
    ];
  }

  show(box) {
    this.box = box;
    this.draw();
  }

  // Shows `factor` times as much, with a point staying where it is, and says if it could.
  zoom(factor, [x, y] = [this.x, this.y]) {
    const least = this.scaleFor(this.base.area) / 1.5;
    const scale = Math.min(Math.max(this.scale / factor, least), this.width / LEAST_DEGREES_ACROSS);
    const ratio = this.scale / scale;
    if (Math.abs(ratio - 1) < 1e-6) return false;
    const { west, south, east, north } = this.box;
    const from = (point, edge) => point + (edge - point) * ratio;
    this.show({ west: from(x, west), east: from(x, east), south: from(y, south), north: from(y, north) });
    return true;
  }

  pan(left, top) {
    const [x, y] = this.toDegrees(this.width / 2 + left, this.height / 2 + top);
    this.centreOn(x, y);
  }

  centreOn(x, y, degrees) {
    const { west, south, east, north } = this.box;
    const ratio = degrees ? degrees / (east - west) : 1;
    const [across, up] = [east - west, north - south].map((side) => (ratio * side) / 2);
    this.show({ west: x - across, east: x + across, south: y - up, north: y + up });
  }

  draw() {
    const { focus, stretch } = this.base;
    this.width = widthOf(this.element);
    const natural = (this.width * (focus.north - focus.south) * stretch) / (focus.east - focus.west);
    this.height = Math.min(Math.max(natural, 300), isPrinting ? 440 : 620);
    this.x = (this.box.west + this.box.east) / 2;
    this.y = (this.box.south + this.box.north) / 2;
    this.scale = this.scaleFor(this.box);
    this.picture.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
    const matrix = [this.scale, 0, 0, -this.scale * stretch, ...this.toPixels(0, 0)];
    this.ground.setAttribute("transform", `matrix(${matrix})`);
    this.above.replaceChildren(...this.marks.map((layer) => this.circles(layer)), ...this.placedLabels());
    // On a phone a finger scrolls the page, until the map is zoomed in.
    this.element.classList.toggle("zoomed", this.scale > 1.2 * this.scaleFor(focus));
  }

  isInside([left, top]) {
    return left > 0 && left < this.width && top > 0 && top < this.height;
  }

  // A layer of marks is {points, style}, and each point {x, y, radius}.
  circles({ points, style }) {
    const shrink = Math.min(1, Math.max(0.6, this.width / 1000));
    const steps = points.map(({ x, y, radius }) => {
      const [at, size] = [this.toPixels(x, y), (radius * shrink).toFixed(1)];
      if (!this.isInside(at)) return "";
      return `M${at[0].toFixed(1)},${(at[1] - size).toFixed(1)}a${size},${size} 0 1 0 .01,0Z`;
    });
    return shape("path", { d: steps.join(""), ...style });
  }

  // Labels keep well apart, so that they leave the map to be seen.
  placedLabels() {
    const [taken, parts] = [[], []];
    const most = Math.min(MOST_LABELS, (this.width * this.height) / 16000);
    for (const { text, x, y } of this.found ? [this.found, ...this.labels] : this.labels) {
      if (taken.length >= most) break;
      const [left, top] = this.toPixels(x, y);
      const right = left + 6 + 6.5 * text.length;
      const overlaps = ([west, east, line]) => left < east + 12 && right > west - 12 && Math.abs(top - line) < 30;
      if (!this.isInside([left, top - 8]) || !this.isInside([right, top + 8]) || taken.some(overlaps)) continue;
      taken.push([left, right, top]);
      parts.push(shape("circle", { cx: left, cy: top, r: 2 }), shape("text", { x: left + 5, y: top + 4 }, text));
    }
    return parts;
  }

  spotOf(event) {
    const edges = this.picture.getBoundingClientRect();
    const [left, top] = [event.clientX - edges.x, event.clientY - edges.y];
    let [mark, least] = [undefined, 12];
    for (const point of this.marks.flatMap((layer) => layer.points)) {
      const at = this.toPixels(point.x, point.y);
      const gap = Math.hypot(at[0] - left, at[1] - top);
      if (gap <= least) [mark, least] = [point, gap];
    }
    const [x, y] = this.toDegrees(left, top);
    return { x, y, mark, target: event.target };
  }

  listenToPointer(describe, open) {
    const { picture } = this;
    let press, grip, isDragging;
    picture.onpointerdown = (event) => ([press, grip, isDragging] = [event, event, false]);
    picture.onpointermove = (event) => {
      if (!grip || !event.buttons) return showTip(event, describe(this.spotOf(event)));
      const [left, top] = [grip.clientX - event.clientX, grip.clientY - event.clientY];
      if (!event.isPrimary || (!isDragging && Math.hypot(left, top) < 5)) return;
      [grip, isDragging] = [event, true];
      picture.setPointerCapture(event.pointerId);
      showTip();
      this.pan(left, top);
    };
    picture.onpointerup = picture.onpointercancel = () => (grip = undefined);
    picture.onpointerleave = (event) => event.pointerType === "touch" || showTip();
    // A click's own position is rounded to whole pixels, and so may be in the next cell.
    picture.onclick = () => {
      if (isDragging) return;
      showTip(press, describe(this.spotOf(press)));
      open?.(this.spotOf(press));
    };
    const onWheel = (event) => {
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      const { x, y } = this.spotOf(event);
      // Once the whole area shows, the wheel scrolls the page again.
      if (this.zoom(Math.exp(pixels / 400), [x, y])) event.preventDefault();
      showTip();
    };
    picture.addEventListener("wheel", onWheel, { passive: false });
  }

  listenToKeys() {
    const actions = {
      "+": () => this.zoom(0.5),
      "=": () => this.zoom(0.5),
      "-": () => this.zoom(2),
      Home: () => this.show(this.base.focus),
      End: () => this.show(this.base.area),
      ArrowLeft: () => this.pan(-80, 0),
      ArrowRight: () => this.pan(80, 0),
      ArrowUp: () => this.pan(0, -80),
      ArrowDown: () => this.pan(0, 80),
    };
    this.element.onkeydown = (event) => {
      if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      actions[event.key]();
    };
    for (const button of document.querySelectorAll("[data-key]")) button.onclick = actions[button.dataset.key];
  }

  // Lets the form find one of `places()`, each {name, x, y}, the likeliest first.
  // `arrive(place)` gives what to say about it.
  findAmong(places, arrive) {
    const answer = byId("found");
    const goTo = (place, all) => {
      // A place that is only known to lie in a cell or zone gets no dot.
      this.found = place.isRough ? undefined : { ...place, text: place.name.split(",")[0] };
      const { west, east } = this.base.focus;
      this.box = this.base.focus;
      this.centreOn(place.x, place.y, Math.min(east - west, Math.max((east - west) / 5, 4)));
      const others = all.filter((other) => other !== place).map((other) => link(other.name, () => goTo(other, all)));
      answer.replaceChildren(
        make("p", {}, ...arrive(place)),
        make("p", { className: "others" }, ...(others.length ? ["Also: ", ...others] : [])),
      );
    };
    byId("find").onsubmit = (event) => {
      event.preventDefault();
      const plain = (text) => folded(text).replace(/[^\p{L}\p{N}]+/gu, " ").trim();
      const typed = event.target.elements.place.value;
      const wanted = plain(typed);
      // The place's own name, then a name that starts so, then any word that does.
      const fit = ({ name }) =>
        [plain(name.split(",")[0]) === wanted, plain(name).startsWith(wanted), plain(name).includes(` ${wanted}`)].indexOf(true);
      const fits = (wanted ? places() : []).map((place) => [fit(place), place]).filter(([rank]) => rank >= 0);
      const best = new Map();
      for (const [, place] of fits.sort(([one], [other]) => one - other)) {
        if (best.size < 6 && !best.has(place.name)) best.set(place.name, place);
      }
      const all = [...best.values()];
      if (all.length) goTo(all[0], all);
      else answer.replaceChildren(make("p", {}, `This map has no place named “${typed}”.`));
    };
  }
}
