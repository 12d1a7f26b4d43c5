import { report, reportRatio } from "../report.js";
import { againstNode, runToEnd, scratchFile } from "../support.js";

/** The strings whose nth symbol from the end is `a`: n + 1 states, or 2^n deterministic ones. */
function nthFromEnd(n) {
  const middle = Array.from({ length: n - 1 }, (_, at) => `q${at + 1}|q${at + 2}|q${at + 2}`);
  const rows = ["δ|a|b", "->q0|{q0,q1}|q0", ...middle, `*q${n}|-|-`];
  return scratchFile(`from-end-${n}.txt`, rows.join("\n"));
}

export default async function machines() {
  const minimising = ["machine", nthFromEnd(16), "--minimal", "--check"];
  const drawing = ["machine", nthFromEnd(6), "--dfa", "--svg"];
  const [minimised, drawn] = await againstNode(7, [
    () => runToEnd(minimising),
    () => runToEnd(drawing),
  ]);
  reportRatio("minimising 17 states that become 65,536", minimised, 100);
  report("  its peak memory", minimised.memory, " MB", { most: 400 });
  reportRatio("laying out and drawing 64 states", drawn, 10);
}
