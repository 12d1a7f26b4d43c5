// Draws what an emulator shows as an SVG picture.
import { cellOf } from "./pty.js";

/** In the picture's units. A row is two square pixels high. */
const cell = { width: 10, height: 20 };
const margin = 14;
const page = { ink: "#d8dee4", paper: "#14171c" };
const basic = [
  "#1c1c1c",
  "#e5534b",
  "#3fb950",
  "#d29922",
  "#4c8dff",
  "#c678dd",
  "#39c5cf",
  "#d0d0d0",
];

function paletteColour(index) {
  if (index < 16) return basic[index % 8];
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = index - 16;
  const grey = 8 + 10 * (index - 232);
  const parts =
    index >= 232
      ? [grey, grey, grey]
      : [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6].map(level);
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** A cell as two halves of colour and any text. Blocks fill their cells, which a font's own do not. */
function looksOf({ text, colour, background, bold, dim, underline, inverse }) {
  const own = [
    colour === undefined ? page.ink : paletteColour(colour),
    background === undefined ? page.paper : paletteColour(background),
  ];
  const [ink, paper] = inverse ? own.reverse() : own;
  const attributes = [
    bold && ' font-weight="bold"',
    dim && ' opacity=".6"',
    underline && ' text-decoration="underline"',
  ];
  const isText = text.trim() !== "" && !"█▀▄".includes(text);
  return {
    upper: text === "█" || text === "▀" ? ink : paper,
    lower: text === "█" || text === "▄" ? ink : paper,
    text: isText ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : "",
    font: isText ? `fill="${ink}"${attributes.filter(Boolean).join("")}` : undefined,
  };
}

/** The places of a row's cells, gathered by one of their looks. */
function placesBy(cells, look) {
  const places = new Map();
  for (const [x, each] of cells.entries())
    places.set(each[look], [...(places.get(each[look]) ?? []), x]);
  return places;
}

function halfRow(cells, half, top) {
  const colours = [...placesBy(cells, half)].filter(([colour]) => colour !== page.paper);
  return colours.map(([colour, places]) => {
    const starts = places.filter((x) => !places.includes(x - 1));
    const ends = places.filter((x) => !places.includes(x + 1));
    const runs = starts.map(
      (x, run) => `M${x * cell.width} ${top + cell.height / 4}H${(ends[run] + 1) * cell.width}`,
    );
    return `<path stroke="${colour}" d="${runs.join("")}"/>`;
  });
}

/** The markup of each row of a session's screen. */
function rowsOf({ emulator, cursor }) {
  return Array.from({ length: emulator.rows }, (_, y) => {
    const cells = Array.from({ length: emulator.cols }, (_, x) => looksOf(cellOf(emulator, x, y)));
    const top = y * cell.height;
    const texts = [...placesBy(cells, "font")].flatMap(([font, places]) => {
      const [xs, text] = [places.map((x) => x * cell.width), places.map((x) => cells[x].text)];
      return font
        ? [`<text x="${xs.join(" ")}" y="${top + 15}" ${font}>${text.join("")}</text>`]
        : [];
    });
    const hasCursor = cursor.visible && cursor.y === y;
    const caret = hasCursor
      ? [`<path fill="${page.ink}" d="M${cursor.x * cell.width} ${top}h2v${cell.height}h-2z"/>`]
      : [];
    return [
      ...halfRow(cells, "upper", top),
      ...halfRow(cells, "lower", top + cell.height / 2),
      ...texts,
      ...caret,
    ].join("");
  });
}

function framed(shapes, { columns = 80, rows = 24 } = {}) {
  const [width, height] = [columns * cell.width + 2 * margin, rows * cell.height + 2 * margin];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" rx="8" fill="${page.paper}"/>`,
    `<g transform="translate(${margin} ${margin})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6" stroke-width="${cell.height / 2}" shape-rendering="crispEdges">`,
    ...shapes.filter((shape) => shape !== ""),
    "</g></svg>\n",
  ].join("\n");
}

export function pictureOf(session) {
  return framed(rowsOf(session), { columns: session.emulator.cols, rows: session.emulator.rows });
}
