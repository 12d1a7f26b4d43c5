import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { report, reportRatio } from "../report.js";
import { againstNode, newHome, runToEnd, scratchFile } from "../support.js";

const [students, questions] = [26, 25];

/** The strings whose nth symbol from the end is `a`: n + 1 states, or 2^n deterministic ones. */
function nthFromEnd(n) {
  const middle = Array.from({ length: n - 1 }, (_, at) => `q${at + 1}|q${at + 2}|q${at + 2}`);
  const rows = ["δ|a|b", "->q0|{q0,q1}|q0", ...middle, `*q${n}|-|-`];
  return scratchFile(`from-end-${n}.txt`, rows.join("\n"));
}

/** A class's JFLAP files of 5 to 8 states, a quarter of them right, with a key for each question. */
function homework() {
  const files = [4, 5, 6, 7].map((n) => runToEnd(["machine", nthFromEnd(n), "--jff"]).stdout);
  const [answers, key] = [newHome(), newHome()];
  for (let question = 0; question < questions; question++) {
    writeFileSync(join(key, `q${question}.jff`), files[question % files.length]);
    for (let student = 0; student < students; student++) {
      const folder = join(answers, `student ${student}`);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `q${question}.jff`), files[(question + student) % files.length]);
    }
  }
  return ["mark", answers, "--key", key, "--csv"];
}

export default async function machines() {
  const marking = homework();
  const minimising = ["machine", nthFromEnd(16), "--minimal", "--check"];
  const [marked, minimised] = await againstNode(7, [
    () => runToEnd(marking),
    () => runToEnd(minimising),
  ]);
  reportRatio(`marking ${students * questions} JFLAP files`, marked, 25);
  reportRatio("minimising 17 states that become 65,536", minimised, 100);
  report("  its peak memory", minimised.memory, " MB", { most: 400 });
}
