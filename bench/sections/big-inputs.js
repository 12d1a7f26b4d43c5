import { reportRatio } from "../report.js";
import { againstNode, runToEnd, scratchFile } from "../support.js";

/** A ring of states in which each of four events leads some way on. */
function tableOf(states) {
  const rows = Array.from({ length: states }, (_, state) =>
    [0, 1, 7, 31, 997].map((ahead) => `state ${(state + ahead) % states}`).join(","),
  );
  return scratchFile(`table-${states}.csv`, ["State,a,b,c,d", ...rows].join("\n"));
}

export default async function bigInputs() {
  const table = tableOf(10_000);
  const [check] = await againstNode(9, [() => runToEnd(["machine", table, "--check"])]);
  reportRatio("checking a table of 10,000 states", check, 10);
}
