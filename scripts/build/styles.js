import { readdirSync, readFileSync } from "node:fs";

const fonts = ["next", "mono"].flatMap((cut) =>
  ["latin-ext", "latin"].map((subset) => {
    const folder = `node_modules/@fontsource-variable/atkinson-hyperlegible-${cut}`;
    return {
      family: `Atkinson Hyperlegible ${cut === "next" ? "Next" : "Mono"}`,
      file: `${folder}/files/atkinson-hyperlegible-${cut}-${subset}-wght-normal.woff2`,
      range: JSON.parse(readFileSync(`${folder}/unicode.json`, "utf8"))[subset],
    };
  }),
);

function fontFace({ family, file, range }) {
  const source = `url(data:font/woff2;base64,${readFileSync(file, "base64")})`;
  return `@font-face{font-family:"${family}";font-weight:200 800;src:${source};unicode-range:${range}}`;
}

/** What the main piece's screens need: home, and the question of who is playing. */
const firstSheets = [
  "src/ui/web/base.css",
  "src/ui/web/controls.css",
  "src/ui/web/field/characters.css",
  "src/ui/web/tokens.css",
  "src/web/shell/shell.css",
  "src/web/home/home.css",
  "src/web/players/players.css",
  "src/games/hangman/web/scene.css",
];

function joined(sheets) {
  return sheets
    .map((path) => readFileSync(path, "utf8"))
    .join("")
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([{};]) ?/g, "$1");
}

/** The source's style sheets, joined. The shared ones come first, so that a view's own win. */
export function pageStyles() {
  const sheets = readdirSync("src", { recursive: true })
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".css"))
    .sort();
  const inFolder = (folder) => sheets.filter((path) => path.startsWith(folder));
  const ordered = ["src/ui/", "src/web/shell/", "src/web/", "src/games/"].flatMap(inFolder);
  return {
    fontFaces: fonts.map(fontFace).join(""),
    firstRules: joined(firstSheets),
    allRules: joined([...new Set(ordered)]),
    fontFiles: fonts.map(({ file }) => file),
  };
}
