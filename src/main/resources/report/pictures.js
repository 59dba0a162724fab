// The slider between a run's frame and a fixed setting's, and the map of their difference.

const HEAT = [[8, 6, 24], [110, 28, 110], [222, 80, 60], [250, 185, 50], [255, 252, 200]];
const HOTTEST_ERROR = 0.5;

const luminance = (red, green, blue) => (0.2126 * red + 0.7152 * green + 0.0722 * blue) / 255;

/** Paints each pixel's term of the image error. */
function paintDifference() {
  const images = [...document.querySelectorAll(".slider img")];
  if (!images.every((image) => image.complete && image.naturalWidth > 0)) {
    return;
  }
  const canvas = byId("difference");
  const [width, height] = [images[0].naturalWidth, images[0].naturalHeight];
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const [theirs, ours] = images.map((image) => {
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  });
  const colours = Array.from({ length: 256 }, (_, step) => [...ramp(HEAT, step / 255), 255]);
  const map = context.createImageData(width, height);
  let sum = 0;
  for (let at = 0; at < map.data.length; at += 4) {
    const apart = (channel) => Math.abs(theirs[at + channel] - ours[at + channel]);
    const error = luminance(apart(0), apart(1), apart(2)) / (luminance(theirs[at], theirs[at + 1], theirs[at + 2]) + 1e-3);
    sum += error;
    map.data.set(colours[Math.round(255 * Math.min(1, error / HOTTEST_ERROR))], at);
  }
  context.putImageData(map, 0, 0);
  byId("mean-difference").textContent = percent(sum / (width * height));
}

function drawPictures(run) {
  const against = document.querySelector("[name=against]:checked").value;
  const [ours, theirs] = ["frame", against].map((which) => run.folder.pictures[run.figures.pictures?.[which]]);
  const caption = `The frame at ${run.figures.pictures?.time_s.toFixed(1)} s, the middle of the flight whatever it shows.`;
  const section = openSection("pictures", Boolean(ours && theirs), caption);
  if (!section.hidden) {
    byId("ours").src = ours;
    byId("theirs").src = theirs;
    section.querySelector(".tag.left").textContent = run.name;
    section.querySelector(".tag.right").textContent = against;
  }
}

function wirePictures(redraw) {
  const slider = document.querySelector(".slider");
  slider.addEventListener("input", (event) => slider.style.setProperty("--split", `${event.target.value}%`));
  slider.querySelectorAll("img").forEach((image) => image.addEventListener("load", paintDifference));
  document.querySelectorAll("[name=against]").forEach((choice) => choice.addEventListener("change", redraw));
  document.querySelector(".heat").style.background = `linear-gradient(90deg, ${HEAT.map((stop) => `rgb(${stop})`)})`;
}
