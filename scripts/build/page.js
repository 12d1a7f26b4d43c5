import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";

const read = (path) => readFileSync(path, "utf8");

/** Nothing in a script or in JSON may end its element early. */
const inert = (code) => code.replace(/<(?=\/script|!--)/gi, "\\u003c");

/** The page may run its own scripts, and connect only to a room that served it. */
function securityPolicy(scripts) {
  const hashes = scripts.map(
    (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  return `default-src 'none'; script-src ${hashes.join(" ")}; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'`;
}

function dataElements(root) {
  return readdirSync(root).map((folder) => {
    const files = readdirSync(`${root}/${folder}`, { recursive: true })
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .filter((path) => statSync(`${root}/${path}`).isFile())
      .map((path) => [path, read(`${root}/${path}`)]);
    const json = inert(JSON.stringify(Object.fromEntries(files)));
    return `<script type="application/json" id="data-${folder}">${json}</script>`;
  });
}

async function bundle(input, output) {
  const built = await build({
    input,
    platform: "browser",
    experimental: { importDefer: true },
    transform: { target: "es2022" },
    write: false,
    output: { minify: true, comments: false, ...output },
  });
  return built.output;
}

/** Bundles code for a browser as one script. */
export async function bundleForBrowser(input, name) {
  return (await bundle(input, { format: "iife", name, codeSplitting: false }))[0];
}

/** The program in the form that src/web/loader.ts runs. */
async function programPieces() {
  const output = {
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    chunkFileNames: "[name].js",
  };
  return (await bundle("src/web/main.ts", output)).map(({ fileName, code, moduleIds }) => ({
    name: `./${fileName}`,
    script: inert(`document.currentScript.piece = function (exports, require) {${code}\n}`),
    moduleIds,
  }));
}

/** Writes the whole arcade as one HTML file. `notices` gives the licences of the bundled paths. */
export async function buildPage(file, dataFolder, notices) {
  const { code: loader } = await bundleForBrowser("src/web/loader.ts");
  const pieces = await programPieces();
  const moduleIds = pieces.flatMap((piece) => piece.moduleIds);
  const policy = securityPolicy([loader, ...pieces.map(({ script }) => script)]);
  const styles = ["node_modules/@xterm/xterm/css/xterm.css", "src/web/page.css"].map(read).join("");
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("src/web/icon.svg").trim())}">`,
    `<style>${styles.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ")}</style>`,
  ];
  const scripts = [
    ...dataElements(dataFolder),
    ...pieces.map(
      ({ name, script }) => `<script type="text/plain" id="${name}">${script}</script>`,
    ),
    `<script>${loader}</script>`,
    `<script type="text/plain" id="notices">${inert(notices(moduleIds))}</script>`,
  ];
  const page = read("src/web/page.html")
    .replace("<!-- head -->", () => head.join("\n"))
    .replace("<!-- scripts -->", () => scripts.join("\n"));
  writeFileSync(file, page);
  // The package holds only this form, which is a third of the size.
  writeFileSync(`${file}.gz`, gzipSync(page, { level: 9 }));
  return moduleIds;
}
