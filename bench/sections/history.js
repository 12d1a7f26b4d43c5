import { readFileSync } from "node:fs";
import { report, reportRatio } from "../report.js";
import { againstNode, firstFrame, newHome, runToEnd, scratchFile } from "../support.js";

/** Monkeytype's export, made of the example's rows with an id and a time for each. */
function exportOf(length) {
  const [header, ...rows] = readFileSync("examples/monkeytype.csv", "utf8").trim().split("\n");
  const lines = Array.from({ length }, (_, index) => {
    const between = rows[index % rows.length].split(",").slice(1, -1);
    const id = index.toString(16).padStart(24, "0");
    return [id, ...between, 1_600_000_000_000 + index * 1_000_000].join(",");
  });
  return scratchFile(`results-${length}.csv`, [header, ...lines].join("\n"));
}

function homeWith(file) {
  const home = newHome();
  runToEnd(["import", file], { home });
  return home;
}

async function measure(name, most, runs) {
  const [few, many] = await againstNode(5, runs);
  reportRatio(`${name}, 100,000 results`, many, most);
  report("  its peak memory", many.memory, " MB", { most: 300 });
  report("  its time against 10,000 results", many.milliseconds / few.milliseconds, "×", {
    most: 10,
  });
}

export default async function history() {
  const files = [exportOf(10_000), exportOf(100_000)];
  const homes = files.map(homeWith);
  await measure(
    "import",
    35,
    files.map((file) => () => runToEnd(["import", file])),
  );
  await measure(
    "stats typing",
    18,
    homes.map((home) => () => runToEnd(["stats", "typing"], { home })),
  );

  const [none, many] = await againstNode(
    31,
    [newHome(), homes[1]].map((home) => () => firstFrame(["typing"], home)),
  );
  report("first frame, 100,000 results against none", many.ratio / none.ratio, "×");
}
