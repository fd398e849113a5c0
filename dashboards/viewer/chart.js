// A line chart of series, each {name, points: [{time, value}]}, over a range {start, end, step}.

const PLOT = { left: 64, right: 392, top: 10, bottom: 150 };
const COLOURS = 8; // as in viewer.css

// Strings among the children stay text.
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const rounded = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 })
  .format;

// Units have Grafana's names.
function inUnit(value, unit) {
  switch (unit) {
    case "s":
      return value < 1 ? `${rounded(value * 1000)} ms` : `${rounded(value)} s`;
    case "percentunit":
      return `${rounded(value * 100)}%`;
    case "bytes":
      return value < 1e6 ? `${rounded(value / 1e3)} kB` : `${rounded(value / 1e6)} MB`;
    case "ops":
    case "reqps":
      return `${rounded(value)}/s`;
    default:
      return rounded(value);
  }
}

function axisTop(series) {
  const highest = Math.max(...series.map(({ points }) => Math.max(...points.map((p) => p.value))));
  if (highest <= 0) return 1;
  const power = 10 ** Math.floor(Math.log10(highest));
  return power * [1, 2, 4, 6, 8, 10].find((multiple) => power * multiple >= highest * 0.999);
}

function clock(time, range) {
  const day = range.end - range.start >= 86_400 ? { month: "short", day: "numeric" } : {};
  return new Date(time * 1000).toLocaleString([], { ...day, hour: "2-digit", minute: "2-digit" });
}

const colour = (index) => `series-${index % COLOURS}`;

export function chart(title, series, range, unit) {
  const top = axisTop(series);
  const x = (time) =>
    PLOT.left + ((time - range.start) / (range.end - range.start)) * (PLOT.right - PLOT.left);
  const y = (value) => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top);
  const label = (across, down, anchor, text) =>
    shape("text", { x: across, y: down, "text-anchor": anchor }, text);

  const levels = [0, top / 2, top].flatMap((value) => [
    shape("line", { x1: PLOT.left, x2: PLOT.right, y1: y(value), y2: y(value) }),
    label(PLOT.left - 6, y(value) + 4, "end", inUnit(value, unit)),
  ]);
  // A gap in the data stays a gap, and "h0" makes a lone point a dot.
  const lines = series.map(({ points }, index) => {
    const steps = points.map(({ time, value }, place) => {
      const joined = place > 0 && time - points[place - 1].time < 1.5 * range.step;
      return `${joined ? "L" : "M"}${x(time).toFixed(1)} ${y(value).toFixed(1)}h0`;
    });
    return shape("path", { class: colour(index), d: steps.join("") });
  });
  return shape(
    "svg",
    { viewBox: "0 0 400 172", role: "img", "aria-label": title },
    ...levels,
    label(PLOT.left, PLOT.bottom + 17, "start", clock(range.start, range)),
    label(PLOT.right, PLOT.bottom + 17, "end", clock(range.end, range)),
    ...lines,
  );
}

// Each series with its present value, if it has one.
export function legend(series, range, unit) {
  const entries = series.map(({ name, points }, index) => {
    const last = points.at(-1);
    const present = range.end - last.time < range.step ? inUnit(last.value, unit) : "–";
    const entry = element("li", `${name} `, element("strong", present));
    entry.className = colour(index);
    return entry;
  });
  return element("ul", ...entries);
}
