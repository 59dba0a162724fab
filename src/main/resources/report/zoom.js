// The stretch of time that every chart shows. It outlasts a change of run.

const SHORTEST_ZOOM_SECONDS = 0.5;

const zoom = {
  /** It is [from, to] in seconds, or null for the whole run. */
  asked: null,
  runSeconds: 1,
  onChange: () => {},

  /** What was asked, moved and cut to fit the run, which may be shorter than the last one. */
  range() {
    const [from, to] = this.asked ?? [0, this.runSeconds];
    const span = Math.min(Math.max(to - from, SHORTEST_ZOOM_SECONDS), this.runSeconds);
    const start = clamp(from, 0, this.runSeconds - span);
    return [start, start + span];
  },

  show(range) {
    this.asked = range && range[1] - range[0] < this.runSeconds ? range : null;
    this.onChange();
  },

  scale(factor) {
    const [from, to] = this.range();
    const half = Math.max(factor * (to - from), SHORTEST_ZOOM_SECONDS) / 2;
    this.show([(from + to) / 2 - half, (from + to) / 2 + half]);
  },

  move(share) {
    const [from, to] = this.range();
    this.show([from + share * (to - from), to + share * (to - from)]);
  },
};

const ZOOM_KEYS = {
  "+": () => zoom.scale(0.5),
  "=": () => zoom.scale(0.5),
  "-": () => zoom.scale(2),
  0: () => zoom.show(null),
  ArrowLeft: () => zoom.move(-0.25),
  ArrowRight: () => zoom.move(0.25),
};

/** Lets a mouse or a finger drag over a plot to zoom. uPlot's own dragging knows only the mouse. */
function zoomByDragging(chart) {
  const leastPixels = 8;
  const area = chart.over;
  const place = (event) => clamp(event.clientX - area.getBoundingClientRect().left, 0, area.clientWidth);
  const mark = (from, to) =>
    chart.setSelect({ left: Math.min(from, to), width: Math.abs(to - from), top: 0, height: area.clientHeight }, false);
  let start = null;
  const end = () => {
    start = null;
    mark(0, 0);
  };
  area.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      start = place(event);
      area.setPointerCapture(event.pointerId);
    }
  });
  area.addEventListener("pointermove", (event) => start !== null && mark(start, place(event)));
  area.addEventListener("pointercancel", end);
  area.addEventListener("pointerup", (event) => {
    const [from, to] = [start ?? place(event), place(event)].sort((a, b) => a - b);
    end();
    if (to - from >= leastPixels) {
      zoom.show([chart.posToVal(from, "x"), chart.posToVal(to, "x")]);
    }
  });
  area.addEventListener("dblclick", () => zoom.show(null));
}
