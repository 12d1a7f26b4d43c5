import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { report, reportRatio } from "../report.js";
import { againstNode, newHome, runToEnd, scratchFile } from "../support.js";

const questions = 25;

/** A JFLAP file for the strings whose nth symbol from the end is `a`, which has n + 1 states. */
function nthFromEnd(n) {
  const middle = Array.from({ length: n - 1 }, (_, at) => `q${at + 1}|q${at + 2}|q${at + 2}`);
  const rows = ["δ|a|b", "->q0|{q0,q1}|q0", ...middle, `*q${n}|-|-`];
  return runToEnd(["machine", scratchFile("from-end.txt", rows.join("\n")), "--jff"]).stdout;
}

/** Canvas's download of a class's answers, a quarter of them right. No two files are the same. */
function download(students, files) {
  const entries = {};
  for (let student = 1; student <= students; student++) {
    for (let question = 0; question < questions; question++) {
      const number = student * 100 + question;
      const text = `${files[(question + student) % files.length]}<!-- ${number} -->`;
      entries[`student${student}_${student}_${number}_q${question}.jff`] = Buffer.from(text);
    }
  }
  return scratchFile(`submissions-${students}.zip`, zipSync(entries));
}

export default async function marking() {
  const files = [4, 5, 6, 7].map(nthFromEnd);
  const key = newHome();
  for (let question = 0; question < questions; question++) {
    writeFileSync(join(key, `q${question}.jff`), files[question % files.length]);
  }
  const calls = [26, 260].map((students) => [
    "mark",
    download(students, files),
    "--key",
    key,
    "--csv",
  ]);
  const [few, many] = await againstNode(
    5,
    calls.map((call) => () => runToEnd(call)),
  );
  reportRatio("marking a zip of 650 JFLAP files", few, 12);
  report("  6,500 of them, against 650", many.milliseconds / few.milliseconds, "×", { most: 10 });
}
