import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const read = (path) => readFileSync(path, "utf8");

/** Nothing in a script or in JSON may end its element early. */
const inert = (code) => code.replace(/<(?=\/script|!--)/gi, "\\u003c");

/** The page may run its own script, and connect only to a room that served it. */
function securityPolicy(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'`;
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

/** Bundles code for a browser as one script. */
export async function bundleForBrowser(input, name) {
  const { output } = await build({
    input,
    platform: "browser",
    experimental: { importDefer: true },
    transform: { target: "es2022" },
    write: false,
    output: { format: "iife", name, codeSplitting: false, minify: true, comments: false },
  });
  return output[0];
}

/** Writes the whole arcade as one HTML file. `notices` gives the licences of the bundled paths. */
export async function buildPage(file, dataFolder, notices) {
  const { code, moduleIds } = await bundleForBrowser("src/web/main.ts");
  const script = inert(code);
  const styles = ["node_modules/@xterm/xterm/css/xterm.css", "src/web/page.css"].map(read).join("");
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script)}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("src/web/icon.svg").trim())}">`,
    `<style>${styles.replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ")}</style>`,
  ];
  const scripts = [
    ...dataElements(dataFolder),
    `<script>${script}</script>`,
    `<script type="text/plain" id="notices">${inert(notices(moduleIds))}</script>`,
  ];
  const page = read("src/web/page.html")
    .replace("<!-- head -->", () => head.join("\n"))
    .replace("<!-- scripts -->", () => scripts.join("\n"));
  writeFileSync(file, page);
  return moduleIds;
}
