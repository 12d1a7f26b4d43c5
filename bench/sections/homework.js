import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reportRatio } from "../report.js";
import { againstNode, newHome, runToEnd } from "../support.js";

const samples = "test/samples/homework-1";
const pupils = 300;

/** Each has the sample's tries at four typing tasks, a spelling test, four games and a machine. */
function handIns() {
  const folder = newHome();
  const sample = JSON.parse(readFileSync(`${samples}/hand-in.json`, "utf8"));
  for (let pupil = 1; pupil <= pupils; pupil++) {
    const own = { ...sample, name: `Pupil ${pupil}`, copy: `copy${pupil}` };
    writeFileSync(join(folder, `${pupil}.json`), JSON.stringify(own));
  }
  return folder;
}

export default async function homework() {
  const call = ["mark", handIns(), "--assignment", `${samples}/plan.txt`];
  const fullMarks = runToEnd([...call, "--csv"]).stdout.match(/,1,1,1,1,3,1,1,1,1,1,12,/g);
  if (fullMarks?.length !== pupils) throw new Error("the hand-ins were not all marked");
  const [book, report] = await againstNode(5, [
    () => runToEnd([...call, "--csv"]),
    () => runToEnd(call),
  ]);
  reportRatio("marking 300 hand-ins of ten tasks", book, 40);
  reportRatio("  with the hardest words and keys", report, 40);
}
