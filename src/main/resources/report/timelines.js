// A run's power, error and frame times.

const DASHES = [undefined, [9, 4], [9, 3, 2, 3], [4, 3]];

/** A policy keeps its colour, so its runs from several folders differ by their dashes. */
function styleOf(run) {
  const alike = run.goal.runs.filter((other) => other.colour === run.colour);
  return { label: run.name, stroke: run.colour, dash: DASHES[alike.indexOf(run) % DASHES.length] };
}

function secondsOver(run) {
  const { seconds, second_watts } = run.frames;
  return seconds.filter((_, index) => isOver(run, second_watts[index]));
}

function drawPower(run, peers) {
  const { time, watts, display_watts, predicted_watts } = run.frames;
  const { budget_w } = run.figures;
  const bySecond = (of, width) => ({
    ...styleOf(of),
    time: [...of.frames.seconds, Math.min(zoom.runSeconds, of.frames.seconds.at(-1) + 1)],
    values: [...of.frames.second_watts, of.frames.second_watts.at(-1)],
    width,
    paths: uPlot.paths.stepped({ align: 1 }),
  });
  const rivals = peers.filter((peer) => byId("rivals").checked && peer.figures.setting === null);
  const rendering = display_watts.map((part, frame) =>
    part === null || watts[frame] === null ? null : watts[frame] - part,
  );
  const over = secondsOver(run);
  const [bad, overGround] = [themeColour("bad"), `${themeColour("bad")}2e`];
  const paint = (chart) => {
    over.forEach((second) => fillTimes(chart, overGround, second, second + 1));
    over.forEach((second) => fillTimes(chart, bad, second, second + 1, 0, 0.02));
    if (budget_w !== null) {
      const { min, max } = chart.scales.y;
      const depth = (value) => (max - value) / (max - min);
      fillTimes(chart, `${bad}38`, 0, zoom.runSeconds, depth(run.limit_w), depth(budget_w));
    }
  };
  const part = byId("power");
  const height = isPrinting() ? 220 : clamp(innerHeight - (innerWidth < 760 ? 680 : 450), 170, 320);
  const format = (value) => value.toFixed(2);
  // A card's idle can be most of its watts, so the axis starts near that and not at zero.
  const yRange = (_, least, most) => [Math.max(0, least - 0.1 * (most - least)), most + (0.08 * (most - least) || 1)];
  plot(part, { unit: `${run.folder.watt_kinds} W`, format, height, yRange, showsTime: false, paint }, [
    { label: "each frame", time, values: watts, stroke: `${run.colour}55` },
    ...rivals.map((peer) => bySecond(peer, 1.2)),
    { ...bySecond(run, 2.5), label: `${run.name}, each second` },
    { label: "predicted", time, values: predicted_watts, stroke: themeColour("ink"), width: 1.2, dash: [2, 3] },
    { label: "without the modelled display", time, values: rendering, stroke: themeColour("mid") },
    constant("budget", budget_w, bad),
    constant("with tolerance", run.limit_w, bad, null),
    constant("idle", run.folder.idle_w, themeColour("faint")),
  ]);
  if (over.length > 0) {
    addKey(part, "area", overGround, `${over.length} of ${run.frames.seconds.length} seconds over budget`);
  }
}

function drawError(run, peers) {
  const { time, predicted_error } = run.frames;
  // An interactive run scores one frame in each second.
  const line = (of, width) => ({ ...styleOf(of), time: of.frames.time, values: of.frames.error, width, spanGaps: true });
  const yAxis = { values: (_, ticks) => ticks.map(percentTick) };
  const section = openSection("error", true);
  section.hidden = !plot(section, { unit: "image error", format: percent, height: 240, yAxis }, [
    ...peers.filter((peer) => peer.figures.setting !== "max").map((peer) => line(peer, 1.2)),
    { ...line(run, 2.5), fill: `${run.colour}12` },
    { label: "predicted", time, values: predicted_error, stroke: themeColour("ink"), width: 1.2, dash: [2, 3] },
    constant("limit on the mean", run.figures.max_error, themeColour("bad")),
  ]);
}

function drawFrameTimes(run) {
  const { time, frame_ms } = run.frames;
  const low = run.figures.one_percent_low_fps;
  const caption =
    `The time to draw each frame, without the wait for the next. The 1% low, as the mean of the slowest 1% of ` +
    `frames, is ${low?.toFixed(1)} fps; the 99th percentile is ${run.figures.frame_ms_p99?.toFixed(1)} ms.`;
  const section = openSection("frames", true, caption);
  const options = { unit: "milliseconds", format: (value) => value.toFixed(1), height: 180 };
  section.hidden =
    low === null ||
    !plot(section, options, [
      { label: run.name, time, values: frame_ms, stroke: run.colour, fill: `${run.colour}12`, width: 1.5 },
      constant("slowest 1%, mean", low && 1000 / low, themeColour("faint")),
      constant("deadline", 1000 / run.folder.fps, themeColour("bad")),
    ]);
}

function drawTimelines(run, peers) {
  removePlots();
  if (!run.frames) {
    ["timeline", "error", "frames"].forEach((id) => openSection(id, false));
    return;
  }
  const { time, stride } = run.frames;
  zoom.runSeconds = time.at(-1) + 1 / run.folder.fps;
  const thinned = stride > 1 ? ` One frame in ${stride} is plotted; each second's mean counts them all.` : "";
  openSection("timeline", true, `${run.name}: ${run.description}.${thinned}`);
  const logged = peers.filter((peer) => peer.frames);
  drawPower(run, logged);
  drawLevels(run);
  drawError(run, logged);
  drawFrameTimes(run);
}
