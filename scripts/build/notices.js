import { readdirSync, readFileSync, writeFileSync } from "node:fs";

function noticeOf(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copyright|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8").trim());
  return [`===== ${name} ${version} (${license}) =====`, ...texts].join("\n\n");
}

/** The licence of every package that a bundled file or some data came from. */
export function noticesFor(bundledFiles, dataPackages) {
  const bundled = bundledFiles.flatMap(
    (file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file.replaceAll("\\", "/"))?.[1] ?? [],
  );
  const names = [...new Set([...bundled, ...dataPackages])].sort();
  const heading = "coinop includes code or words from these packages.";
  return `${[heading, ...names.map(noticeOf)].join("\n\n")}\n`;
}

export function writeNotices(path, bundledFiles, dataPackages) {
  writeFileSync(path, noticesFor(bundledFiles, dataPackages));
}
