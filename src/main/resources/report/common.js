// What the page's parts share. Text from the results enters the page only as textContent.

const byId = (id) => document.getElementById(id);
const themeColour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const percent = (share) => `${(100 * share).toFixed(2)}%`;
const percentTick = (share) => `${Number((100 * share).toPrecision(6))}%`;
const isOver = (run, secondWatts) => run.limit_w !== null && secondWatts > run.limit_w;

/** The width that fits A4 and Letter inside the margins of print.css. */
const PRINTED_CHART_WIDTH = 660;
const isPrinting = () => document.documentElement.classList.contains("printing");
const chartWidth = (box) => (isPrinting() ? PRINTED_CHART_WIDTH : box.clientWidth);

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** Shows or hides a section, and returns it with its charts and keys emptied. */
function openSection(id, shown, caption) {
  const section = byId(id);
  section.hidden = !shown;
  section.querySelectorAll(".chart, .keys").forEach((part) => part.replaceChildren());
  if (shown && caption) {
    section.querySelector(".caption").textContent = caption;
  }
  return section;
}

/** Adds an entry to the key below a chart, and returns the place for its value. The shape is a class of page.css. */
function addKey(part, shape, colour, label) {
  const sample = element("i", shape);
  sample.style.setProperty("--run", colour);
  const value = element("output", "");
  part.querySelector(".keys").append(element("span", "", sample, label, value));
  return value;
}

/** The colour a share of the way along evenly spaced [red, green, blue] stops. */
function ramp(stops, share) {
  const position = clamp(share, 0, 1) * (stops.length - 1);
  const index = Math.min(Math.floor(position), stops.length - 2);
  return stops[index].map((from, channel) => from + (stops[index + 1][channel] - from) * (position - index));
}

/** The index of the last of some rising times that is not after a moment, or -1. */
const indexAt = (times, moment) => times.findLastIndex((time) => time <= moment);
