import { readdirSync, readFileSync, writeFileSync } from "node:fs";

/** The package names this source, whose own terms for its data differ from those for its code. */
const polishNotice = `===== The larger Polish word lists =====

They are a filtered part of FrequencyWords by Hermit Dave (https://github.com/hermitdave/FrequencyWords),
which was counted from OpenSubtitles. They are shared under the same terms as its content, CC BY-SA 3.0
(https://creativecommons.org/licenses/by-sa/3.0/).`;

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
  return `${[heading, ...names.map(noticeOf), polishNotice].join("\n\n")}\n`;
}

export function writeNotices(path, bundledFiles, dataPackages) {
  writeFileSync(path, noticesFor(bundledFiles, dataPackages));
}
