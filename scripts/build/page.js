import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { deflateRawSync, gzipSync } from "node:zlib";
import { build } from "rolldown";
import { inAscii, stylesInAscii } from "./ascii.js";
import { emojiPictures, picturesFile } from "./emoji-pictures.js";
import { pageStyles } from "./styles.js";

const read = (path) => readFileSync(path, "utf8");

/** Nothing in a script or in JSON may end its element early. */
const inert = (code) => code.replace(/<(?=\/script|!--)/gi, "\\u003c");

/** An element that src/web/embedded.ts reads. */
function embedded(id, text, deflated = true) {
  if (!deflated) return `<script type="text/plain" id="${id}">${text}</script>`;
  const content = deflateRawSync(text, { level: 9 }).toString("base64");
  return `<script type="text/plain" id="${id}" data-deflated>${content}</script>`;
}

/** The page may run its own scripts, and connect only to a room that served it. */
function securityPolicy(scripts) {
  const hashes = scripts.map(
    (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  return `default-src 'none'; script-src ${hashes.join(" ")}; style-src 'unsafe-inline'; img-src 'self' data: blob:; manifest-src 'self'; worker-src 'self'; font-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'`;
}

function dataElements(root) {
  return readdirSync(root).map((folder) => {
    const files = readdirSync(`${root}/${folder}`, { recursive: true })
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .filter((path) => statSync(`${root}/${path}`).isFile())
      .map((path) => [path, read(`${root}/${path}`)]);
    return embedded(`data-${folder}`, JSON.stringify(Object.fromEntries(files)));
  });
}

async function bundle(input, output) {
  const built = await build({
    input,
    // Other pieces take what they share with the main one from it, and need no piece between.
    preserveEntrySignatures: "allow-extension",
    platform: "browser",
    plugins: [emojiPictures],
    tsconfig: false,
    transform: { target: "es2022", jsx: { runtime: "automatic", importSource: "preact" } },
    write: false,
    output: { minify: true, comments: false, charset: "ascii", ...output },
  });
  return built.output;
}

/** Bundles code for a browser as one script. */
export async function bundleForBrowser(input, name) {
  return (await bundle(input, { format: "iife", name, codeSplitting: false }))[0];
}

/** The main piece runs while the rest of the page is still arriving, so its imports wait for that. */
function waitingForPage(code, imports) {
  const lazy = /Promise\.resolve\(\)(?=\.then\(\(\)=>require\()/g;
  if ((code.match(lazy)?.length ?? 0) + imports.length !== code.match(/\brequire\(/g)?.length) {
    throw new Error("the main piece requires another in a way that cannot wait for the page");
  }
  return code.replace(lazy, "pageRead");
}

/** In brackets, a function is compiled at once, where it would be skimmed first and then read again. */
function pieceScript(body) {
  return inert(
    `document.currentScript.piece = (function (exports, require, pageRead) {${inAscii(body)}\n})`,
  );
}

/** The program in the form that src/web/loader.ts runs. */
async function programPieces() {
  const output = {
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: "[name].js",
  };
  const chunks = await bundle("src/web/main.tsx", output);
  const [inflate] = await bundle("src/web/inflate.ts", output);
  const main = chunks.find(({ isEntry }) => isEntry);
  return [...chunks, inflate].map((chunk) => ({
    name: `./${chunk.fileName}`,
    script: pieceScript(chunk === main ? waitingForPage(main.code, main.imports) : chunk.code),
    moduleIds: chunk.moduleIds,
    // The bundler may put its own helpers in a piece apart, which must then arrive with the main one.
    isMain: chunk === main || main.imports.includes(chunk.fileName),
    deflated: chunk !== inflate,
  }));
}

/** Writes the arcade as one HTML file, and lists what it bundled. `notices` gives their licences. */
export async function buildPage(file, dataFolder, notices, extraScript = "") {
  const loader = extraScript + (await bundleForBrowser("src/web/loader.ts")).code;
  const { fontFaces, firstRules, allRules, fontFiles } = pageStyles();
  const pieces = await programPieces();
  const moduleIds = [...pieces.flatMap((piece) => piece.moduleIds), ...fontFiles, picturesFile];
  const policy = securityPolicy([loader, ...pieces.map(({ script }) => script)]);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("src/web/icon.svg").trim())}">`,
    `<style>${fontFaces}</style>`,
    `<style id="first-styles">${stylesInAscii(firstRules)}</style>`,
  ];
  const scripts = [
    ...pieces
      .filter(({ isMain }) => isMain)
      .map(({ name, script }) => embedded(name, script, false)),
    `<script>${loader}</script>`,
    embedded("all-styles", allRules),
    ...dataElements(dataFolder),
    ...pieces
      .filter(({ isMain }) => !isMain)
      .map(({ name, script, deflated }) => embedded(name, script, deflated)),
    embedded("notices", notices(moduleIds)),
  ];
  const page = read("src/web/page.html")
    .replace("<!-- head -->", () => head.join("\n"))
    .replace("<!-- scripts -->", () => scripts.join("\n"));
  writeFileSync(file, page);
  // The package holds only this form, which is two thirds of the size.
  writeFileSync(`${file}.gz`, gzipSync(page, { level: 9 }));
  return moduleIds;
}
