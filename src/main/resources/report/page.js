// Chooses a run by its budget and its policy, and redraws the charts for it.

const MOST_RIVALS_AT_FIRST = 2;

const report = JSON.parse(byId("data").dataset.report, (_, value) => (value === "NaN" ? null : value));
const runs = report.goals.flatMap((goal) =>
  goal.runs.map((run) => Object.assign(run, { goal, folder: report.folders[run.folder] })),
);
const runWithId = (id) => runs.find((run) => run.id === id);
let chosen = runWithId(report.goals[0]?.subject);

function draw() {
  const { goal } = chosen;
  byId("goal").selectedIndex = report.goals.indexOf(goal);
  byId("policy").replaceChildren(...goal.runs.map((run) => new Option(run.name, run.id, false, run === chosen)));
  byId("swatch").style.setProperty("--run", chosen.colour);
  Object.assign(byId("status"), { className: `status ${chosen.compliance}`, textContent: chosen.status });
  for (const row of document.querySelectorAll("tr[data-run]")) {
    row.classList.toggle("chosen", row.dataset.run === chosen.id);
  }
  // While the charts are empty the page is shorter, which would move it under the reader.
  byId("charts").style.minHeight = `${byId("charts").offsetHeight}px`;
  const peers = goal.runs.filter((run) => run !== chosen);
  drawTimelines(chosen, peers);
  drawPictures(chosen);
  drawScatter(chosen, peers);
  queueMicrotask(() => (byId("charts").style.minHeight = ""));
}

function choose(run) {
  if (run) {
    chosen = run;
    draw();
  }
}

/** The policy stays, if the other budget has it. */
function chooseGoal(goal) {
  choose(goal && (goal.runs.find((run) => run.name === chosen.name) ?? runWithId(goal.subject)));
}

const neighbour = (list, item, step) => list[list.indexOf(item) + step];
const KEYS = {
  ...ZOOM_KEYS,
  "[": () => choose(neighbour(chosen.goal.runs, chosen, -1)),
  "]": () => choose(neighbour(chosen.goal.runs, chosen, 1)),
  ",": () => chooseGoal(neighbour(report.goals, chosen.goal, -1)),
  ".": () => chooseGoal(neighbour(report.goals, chosen.goal, 1)),
};

function onKey(event) {
  // Some keyboards need Alt for a bracket, or AltGr, which comes as Control and Alt together.
  const isBrowsers = event.metaKey || (event.altKey ? !"[]".includes(event.key) : event.ctrlKey);
  const isControls = event.key.startsWith("Arrow") && event.target.matches(".slider input, [type=radio], .scroll");
  if (Object.hasOwn(KEYS, event.key) && !isBrowsers && !isControls) {
    event.preventDefault();
    KEYS[event.key]();
  }
}

function wireControls() {
  byId("goal").append(...report.goals.map((goal) => new Option(goal.title)));
  byId("goal").addEventListener("change", (event) => chooseGoal(report.goals[event.target.selectedIndex]));
  byId("policy").addEventListener("change", (event) => choose(runWithId(event.target.value)));
  byId("rivals").checked = chosen.goal.runs.filter((run) => run.figures.setting === null).length <= MOST_RIVALS_AT_FIRST + 1;
  byId("rivals").addEventListener("change", draw);
  for (const control of document.querySelectorAll("[data-run]")) {
    control.addEventListener("click", () => {
      choose(runWithId(control.dataset.run));
      byId("charts").scrollIntoView();
    });
  }
  document.querySelectorAll("[data-key]").forEach((button) => button.addEventListener("click", KEYS[button.dataset.key]));
  addEventListener("keydown", onKey);
  zoom.onChange = applyZoom;
  wirePictures(() => drawPictures(chosen));
}

/** A canvas does not reflow, so the charts are drawn again for each width, theme and medium. */
function redrawWithThePage() {
  let width = innerWidth;
  // A phone's height changes as it scrolls, which must not cut a drag short.
  addEventListener("resize", () => {
    if (width !== innerWidth) {
      width = innerWidth;
      draw();
    }
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  for (const name of ["beforeprint", "afterprint"]) {
    addEventListener(name, () => {
      document.documentElement.classList.toggle("printing", name === "beforeprint");
      draw();
    });
  }
}

document.querySelectorAll("[data-colour]").forEach((dot) => dot.style.setProperty("--run", dot.dataset.colour));
if (chosen) {
  byId("charts").hidden = false;
  wireControls();
  redrawWithThePage();
  draw();
}
