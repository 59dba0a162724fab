// The lanes of each effect's level and of the governor's reason, and the words for what is under the cursor.

const LEVEL_NAMES = ["max", "mid", "min"];
/** They go by a reason's place among the governor's, so each keeps its colour. None is like a level's. */
const REASON_COLOURS = [
  "#3f9d63", "#9db4d6", "#7fc9c2", "#c2269e", "#8f6fc7", "#3c62c4",
  "#6d3a78", "#a9afb8", "#555b66", "#dba3d6", "#a9c66c", "#1f7a8c",
];

const reasonWords = (reason) => report.reasons[reason] ?? reason.replaceAll("_", " ");
const reasonColour = (reason) => REASON_COLOURS[Object.keys(report.reasons).indexOf(reason)] ?? themeColour("faint");

function levelWords(level) {
  const [better, worse] = [LEVEL_NAMES[Math.floor(level)], LEVEL_NAMES[Math.ceil(level)]];
  return better === worse ? better : `${better}–${worse}`;
}

function readOut(run, moment) {
  const { time, levels, reasons, seconds, second_watts } = run.frames;
  const frame = moment === null ? -1 : indexAt(time, moment);
  if (frame < 0) {
    byId("readout").replaceChildren(element("span", "help", "Point at the charts, or tap them, to read a moment."));
    return;
  }
  const watts = second_watts[indexAt(seconds, time[frame])];
  byId("readout").replaceChildren(
    element("b", "", `${time[frame].toFixed(2)} s`),
    watts === null ? ": no reading" : `: ${watts.toFixed(2)} ${run.folder.watt_kinds} watts in this second`,
    isOver(run, watts) ? element("b", "over", ", over budget") : "",
    ". ",
    Object.entries(levels)
      .filter(([, values]) => values[frame] !== null)
      .map(([effect, values]) => `${effect} ${levelWords(values[frame])}`)
      .join(", "),
    ". ",
    element("b", "", "Why: "),
    `${reasonWords(reasons[frame])}.`,
  );
}

function drawLevels(run) {
  const { time, levels, reasons } = run.frames;
  const stops = LEVEL_NAMES.map((name) => themeColour(name).match(/\w\w/g).map((hex) => parseInt(hex, 16)));
  const levelColour = (level) => (level === null ? "transparent" : `rgb(${ramp(stops, level / 2)})`);
  const lanes = [
    ...Object.entries(levels).map(([name, values]) => ({ name, values, colour: levelColour })),
    { name: "reason", values: reasons, colour: reasonColour },
  ];
  const paint = (chart) =>
    lanes.forEach(({ values, colour }, row) => {
      for (let from = 0, to = 1; from < values.length; to++) {
        if (values[to] !== values[from]) {
          const [top, bottom] = [(row + 0.1) / lanes.length, (row + 0.9) / lanes.length];
          fillTimes(chart, colour(values[from]), time[from], time[to] ?? zoom.runSeconds, top, bottom);
          from = to;
        }
      }
    });
  const yAxis = {
    size: 72,
    labelSize: 0,
    grid: { show: false },
    splits: () => lanes.map((_, row) => lanes.length - row - 0.5),
    values: () => lanes.map((lane) => lane.name),
  };
  const options = { unit: "", height: 32 + 17 * lanes.length, yRange: [0, lanes.length], yAxis, paint };
  const part = byId("levels");
  plot(part, { ...options, onCursor: (moment) => readOut(run, moment) }, [{ time, values: time, paths: () => null }]);
  LEVEL_NAMES.forEach((name) => addKey(part, "area", themeColour(name), name));
  new Set(reasons).forEach((reason) => addKey(part, "area", reasonColour(reason), reasonWords(reason)));
  readOut(run, null);
}
