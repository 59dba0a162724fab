// Every setting's power and error, the frontier, and the settings that a run chose.

function svgElement(parent, name, attributes, text) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  element.textContent = text ?? "";
  return element;
}

/** A linear axis between two places on the page, with ticks at round numbers. */
function linearAxis(values, from, to) {
  const steps = Math.min(7, Math.abs(to - from) / 50);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = most - least || 1;
  const decade = 10 ** Math.floor(Math.log10(span / steps));
  const step = decade * [1, 2, 5, 10].find((factor) => factor * decade >= span / steps);
  const [low, high] = [least - 0.04 * span, least + 1.06 * span];
  const ticks = [];
  for (let tick = Math.ceil(low / step); tick * step <= high; tick++) {
    ticks.push(Number((tick * step).toPrecision(10)));
  }
  return { ticks, place: (value) => from + ((value - low) / (high - low)) * (to - from) };
}

function drawScatter(run, peers) {
  const { scatter, frontier } = run.folder;
  if (!scatter?.settings.length) {
    openSection("scatter", false);
    return;
  }
  const origin = scatter.source === "surveyed" ? "as surveyed" : "as the models predict it, which is not a measurement";
  const caption =
    `Each dot is one of ${scatter.settings.length} settings, averaged along the path, ${origin}. None beats those on ` +
    `the line in both power and error. Rings are the choices of ${run.name}, sized by time. Diamonds are whole runs, ` +
    `as flown, and crosses those that broke their limit.`;
  const section = openSection("scatter", true, caption);
  const box = section.querySelector(".chart");
  const [width, height, left, bottom] = [chartWidth(box), 400, 72, 358];
  const svg = svgElement(box, "svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption });
  const add = (...parts) => svgElement(svg, ...parts);

  const flown = [...peers, run].filter(
    (of) => of.folder === run.folder && of.figures.mean_w !== null && of.figures.mean_error !== null,
  );
  const { budget_w } = run.figures;
  const powers = [...scatter.settings.map((point) => point.power_w), ...flown.map((of) => of.figures.mean_w)];
  const errors = [0, ...scatter.settings.map((point) => point.error), ...flown.map((of) => of.figures.mean_error)];
  // A budget far outside the settings would squeeze them into a corner.
  const showsBudget = budget_w !== null && budget_w < 1.5 * Math.max(...powers);
  const x = linearAxis(showsBudget ? [...powers, budget_w] : powers, left, width - 14);
  const y = linearAxis(errors, bottom, 10);

  for (const tick of x.ticks) {
    add("line", { x1: x.place(tick), x2: x.place(tick), y1: 10, y2: bottom, stroke: "var(--rule)" });
    add("text", { x: x.place(tick), y: bottom + 17, "text-anchor": "middle" }, tick);
  }
  for (const tick of y.ticks) {
    add("line", { x1: left, x2: width - 14, y1: y.place(tick), y2: y.place(tick), stroke: "var(--rule)" });
    add("text", { x: left - 6, y: y.place(tick) + 4, "text-anchor": "end" }, percentTick(tick));
  }
  add("text", { x: (left + width) / 2, y: height - 4, "text-anchor": "middle" }, `${run.folder.watt_kinds} watts`);
  add("text", { transform: `translate(12 ${bottom / 2}) rotate(-90)`, "text-anchor": "middle" }, "image error");
  if (showsBudget) {
    const at = x.place(budget_w);
    add("line", { x1: at, x2: at, y1: 10, y2: bottom, stroke: "var(--bad)", "stroke-width": 1.5, "stroke-dasharray": "7 5" });
    add("text", { x: at + 6, y: 24, style: "fill: var(--bad)" }, "budget");
  }

  const figures = (watts, error) => `${watts.toFixed(2)} ${run.folder.watt_kinds} watts, ${percent(error)} error`;
  const dot = (point, style, remark = "") => {
    const circle = add("circle", { cx: x.place(point.power_w), cy: y.place(point.error), ...style });
    svgElement(circle, "title", {}, `${point.setting}\n${figures(point.power_w, point.error)}${remark}`);
  };
  scatter.settings.forEach((point) => dot(point, { class: "setting", r: 2.5, fill: "var(--faint)", opacity: 0.35 }));
  const points = frontier.map((point) => `${x.place(point.power_w)},${y.place(point.error)}`).join(" ");
  add("polyline", { points, fill: "none", stroke: "var(--ink)", "stroke-width": 1.5, "pointer-events": "none" });
  for (const point of scatter.settings) {
    const share = run.frames?.choices[point.levels.join()];
    if (share) {
      const style = { class: "choice", r: 4 + 14 * Math.sqrt(share), fill: `${run.colour}33`, stroke: run.colour };
      dot(point, { ...style, "stroke-width": 2 }, `\n${(100 * share).toFixed(1)}% of the frames`);
    }
  }
  // Runs at one budget lie close together, so their names are in the key, where they cover nothing.
  for (const of of flown) {
    const { mean_w, mean_error } = of.figures;
    const isBroken = of.compliance === "broken";
    const shape = isBroken
      ? { d: "M-6-6L6 6M-6 6L6-6", stroke: of.colour, "stroke-width": 3 }
      : { d: "M0-8L8 0L0 8L-8 0z", fill: of.colour, stroke: "var(--card)" };
    const mark = add("path", { class: "run", transform: `translate(${x.place(mean_w)} ${y.place(mean_error)})`, ...shape });
    svgElement(mark, "title", {}, `${of.name}\n${figures(mean_w, mean_error)}`);
    addKey(section, isBroken ? "cross" : "diamond", of.colour, of.name);
  }
}
