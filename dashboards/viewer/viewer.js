// Draws the Grafana dashboards of this folder without Grafana. Prometheus serves the folder under
// /user/ (--web.user-assets), so its API is on the same origin.
import { chart, element, legend } from "./chart.js";

const REFRESH_MS = 10_000;
const POINTS = 180;
const form = document.querySelector("form");

async function ask(path, parameters = {}) {
  const response = await fetch(`../api/v1/${path}?${new URLSearchParams(parameters)}`);
  const answer = await response.json();
  if (answer.status !== "success") throw new Error(answer.error);
  return answer.data;
}

async function seriesOf(target, range) {
  const { result } = await ask("query_range", { query: target.expr, ...range });
  return result
    .map(({ metric, values }) => ({
      name: target.legendFormat.replace(/{{(\w+)}}/g, (_, label) => metric[label] ?? ""),
      points: values
        .map(([time, value]) => ({ time, value: Number(value) }))
        .filter(({ value }) => Number.isFinite(value)),
    }))
    .filter(({ points }) => points.length > 0);
}

async function drawPanel(panel, range) {
  const section = element("section", element("h2", panel.title), element("p", panel.description));
  const { unit } = panel.fieldConfig.defaults;
  try {
    const series = (await Promise.all(panel.targets.map((one) => seriesOf(one, range)))).flat();
    if (series.length === 0) section.append(element("div", "Nothing in this period."));
    else section.append(chart(panel.title, series, range, unit), legend(series, range, unit));
  } catch (error) {
    section.append(element("div", `No answer from Prometheus: ${error.message}`));
  }
  return section;
}

async function drawAlerts() {
  const { alerts } = await ask("alerts");
  return alerts
    .filter(({ state }) => state === "firing")
    .map(({ labels, annotations }) =>
      element("li", element("strong", labels.alertname), ` ${annotations.summary}`),
    );
}

function rangeOf(minutes) {
  const step = (minutes * 60) / POINTS;
  const end = Math.floor(Date.now() / 1000);
  return { start: end - minutes * 60, end, step };
}

let latestDrawing = 0;

async function draw() {
  const drawing = ++latestDrawing;
  let alerts;
  let panels = [];
  try {
    const dashboard = await (await fetch(`${form.dashboard.value}.json`)).json();
    const range = rangeOf(Number(form.minutes.value));
    panels = await Promise.all(dashboard.panels.map((panel) => drawPanel(panel, range)));
    alerts = await drawAlerts();
  } catch (error) {
    alerts = [element("li", `No answer from Prometheus: ${error.message}`)];
  }
  // A slow answer must not replace that of a later choice.
  if (drawing !== latestDrawing) return;
  document.querySelector("#alerts").replaceChildren(...alerts);
  document.querySelector("main").replaceChildren(...panels);
}

const chosen = new URLSearchParams(location.search);
for (const select of form.elements) {
  select.value = chosen.get(select.name);
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}
form.addEventListener("change", () => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  draw();
});
setInterval(() => document.hidden || draw(), REFRESH_MS);
draw();
