import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { report, reportRatio } from "../report.js";
import { epubOf, plainBookOf, textsIn } from "../sample-books.js";
import { againstNode, firstFrame, newHome } from "../support.js";

/** Ten files to a folder, and a `.gitignore` for every hundred folders. */
function repositoryOf(count) {
  const root = newHome();
  const code = textsIn("data/code");
  const rules = "*.log\n*.o\n/out/\n**/cache/\n!keep.log\n";
  writeFileSync(join(root, ".gitignore"), rules);
  for (let index = 0; index < count; index++) {
    const part = join(root, `part${Math.floor(index / 1000)}`);
    const folder = join(part, `module${Math.floor(index / 10)}`);
    if (index % 10 === 0) mkdirSync(folder, { recursive: true });
    if (index % 1000 === 0) writeFileSync(join(part, ".gitignore"), rules);
    writeFileSync(
      join(folder, `file${index}${index % 5 === 0 ? ".o" : ".c"}`),
      code[index % code.length],
    );
  }
  return root;
}

function opening(paths, ...flags) {
  return againstNode(
    9,
    paths.map((path) => () => firstFrame(["typing", path, ...flags])),
  );
}

export default async function books() {
  const [text, longText] = await opening([plainBookOf(5), plainBookOf(50)]);
  reportRatio("opening a 5 MB book in plain text", text, 3);
  report("  its peak memory", text.memory, " MB", { most: 150 });
  report("a 50 MB book against the 5 MB one", longText.ratio / text.ratio, "×", { most: 10 });
  report("  its peak memory", longText.memory, " MB");

  // Moby-Dick has 1.2 MB of text, and War and Peace 3.2 MB.
  const [novel, longest, tenNovels] = await opening([epubOf(1.2), epubOf(3.2), epubOf(12)]);
  reportRatio("opening an EPUB with 1.2 MB of text", novel, 6);
  report("  its peak memory", novel.memory, " MB", { most: 150 });
  reportRatio("opening an EPUB with 3.2 MB of text", longest, 6);
  report("  its peak memory", longest.memory, " MB", { most: 150 });
  report("a 12 MB EPUB against the 1.2 MB one", tenNovels.ratio / novel.ratio, "×", { most: 10 });

  const [small, large] = await opening([repositoryOf(5000), repositoryOf(50_000)], "--code");
  reportRatio("opening a repository of 50,000 files", large, 15);
  report("  against one of 5,000 files", large.ratio / small.ratio, "×", { most: 10 });
}
