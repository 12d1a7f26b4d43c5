// Draws what an emulator shows as an SVG picture.
import { cellOf } from "./pty.js";

const cell = { width: 9.6, height: 19 };
const margin = 14;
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
  return `rgb(${parts.join(",")})`;
}

function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function rectangle(x, y, width, height, fill) {
  const [left, top, wide, high] = [
    x * cell.width,
    y * cell.height,
    width * cell.width,
    height * cell.height,
  ].map((length) => length.toFixed(1));
  return `<rect x="${left}" y="${top}" width="${wide}" height="${high}" fill="${fill}"/>`;
}

/** Blocks fill their cells in a terminal, which a font's own do not: top and height. */
const blocks = { "█": [0, 1], "▀": [0, 0.5], "▄": [0.5, 0.5] };

function drawCell({ text, width, colour, background, bold, dim, underline, inverse }, x, y, page) {
  const own = [
    colour === undefined ? page.ink : paletteColour(colour),
    background === undefined ? page.paper : paletteColour(background),
  ];
  const [ink, paper] = inverse ? own.reverse() : own;
  const shapes = [];
  if (paper !== page.paper) shapes.push(rectangle(x, y, width, 1, paper));
  if (underline) shapes.push(rectangle(x, y + 0.9, width, 0.06, ink));
  if (Object.hasOwn(blocks, text)) {
    shapes.push(rectangle(x, y + blocks[text][0], 1, blocks[text][1], ink));
  } else if (text.trim() !== "") {
    const looks = `${bold ? ' font-weight="bold"' : ""}${dim ? ' opacity=".6"' : ""}`;
    shapes.push(
      `<text x="${(x * cell.width).toFixed(1)}" y="${y * cell.height + 15}" fill="${ink}"${looks}>${escaped(text)}</text>`,
    );
  }
  return shapes.join("");
}

export function pictureOf(session, { light = false } = {}) {
  const { emulator, cursor } = session;
  const page = light ? { ink: "#202020", paper: "#ffffff" } : { ink: "#d8dee4", paper: "#14171c" };
  const rows = Array.from({ length: emulator.rows }, (_, y) =>
    Array.from({ length: emulator.cols }, (_, x) =>
      drawCell(cellOf(emulator, x, y), x, y, page),
    ).join(""),
  );
  if (cursor.visible) rows.push(rectangle(cursor.x, cursor.y, 0.2, 1, page.ink));
  const width = emulator.cols * cell.width + 2 * margin;
  const height = emulator.rows * cell.height + 2 * margin;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="100%" height="100%" rx="8" fill="${page.paper}"/>`,
    `<g transform="translate(${margin} ${margin})" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16" shape-rendering="crispEdges">`,
    ...rows.filter((row) => row !== ""),
    "</g></svg>\n",
  ].join("\n");
}
