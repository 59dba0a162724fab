// One chart over time. All of them share a cursor and a zoom.

let plots = [];

const hasValues = (values) => values.some((value) => value !== null);

function removePlots() {
  plots.forEach((old) => old.destroy());
  plots = [];
}

function applyZoom() {
  const [min, max] = zoom.range();
  plots.forEach((chart) => chart.setScale("x", { min, max }));
}

/** A level line across the run. */
function constant(label, value, stroke, dash = [7, 5]) {
  return { label, time: [0, zoom.runSeconds], values: [value, value], stroke, width: 1.5, dash };
}

/** Fills a box that is given in seconds across, and in shares of the plot's height down. */
function fillTimes(chart, colour, from, to, top = 0, bottom = 1) {
  const { ctx, bbox } = chart;
  const [left, right] = [from, to].map((time) =>
    Math.round(clamp(chart.valToPos(time, "x", true), bbox.left, bbox.left + bbox.width)),
  );
  ctx.save();
  ctx.fillStyle = colour;
  ctx.fillRect(left, Math.round(bbox.top + top * bbox.height), right - left, Math.round((bottom - top) * bbox.height));
  ctx.restore();
}

/**
 * Draws lines, each {label, time, values} and any of uPlot's series options, with a key that gives their values under
 * the cursor. One with no values is left out. Returns whether any is left.
 */
function plot(part, { unit, format, height, yRange, yAxis, showsTime = true, paint, onCursor }, candidates) {
  const lines = candidates.filter((line) => hasValues(line.values));
  if (lines.length === 0) {
    return false;
  }
  const keys = lines
    .filter((line) => line.label)
    .map((line) => [line, addKey(part, line.dash ? "dashed" : "solid", line.stroke, line.label)]);
  const followCursor = (chart) => {
    const moment = chart.cursor.left >= 0 ? chart.posToVal(chart.cursor.left, "x") : null;
    for (const [line, output] of keys) {
      const value = moment === null ? null : line.values[indexAt(line.time, moment)];
      output.textContent = value == null ? "" : format(value);
    }
    onCursor?.(moment);
  };
  const axis = {
    stroke: themeColour("faint"),
    grid: { stroke: themeColour("rule"), width: 1 },
    ticks: { show: false },
    labelFont: "12px system-ui, sans-serif",
  };
  const box = part.querySelector(".chart");
  const settings = {
    width: chartWidth(box),
    height,
    padding: [6, 16, 0, 0],
    legend: { show: false },
    cursor: {
      sync: { key: "time" },
      y: false,
      points: { show: false },
      bind: { mousedown: () => null, dblclick: () => null },
    },
    scales: {
      x: { time: false, range: () => zoom.range() },
      y: { range: yRange ?? ((_, least, most) => [0, 1.08 * most || 1]) },
    },
    axes: [
      { ...axis, size: showsTime ? 26 : 6, values: (_, ticks) => ticks.map((tick) => (showsTime ? `${tick} s` : "")) },
      // Every plot starts at the same place, so that one cursor runs straight through them.
      { ...axis, size: 56, gap: 4, label: unit, labelSize: 16, values: (_, ticks) => ticks.map(String), ...yAxis },
    ],
    series: [{}, ...lines.map(({ time, values, ...style }) => ({ points: { show: false }, ...style }))],
    hooks: { drawAxes: paint ? [paint] : [], setCursor: [followCursor] },
  };
  const chart = new uPlot(settings, uPlot.join(lines.map((line) => [line.time, line.values])), box);
  zoomByDragging(chart);
  plots.push(chart);
  return true;
}
