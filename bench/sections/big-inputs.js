import { readdirSync, readFileSync } from "node:fs";
import { report, reportRatio } from "../report.js";
import { againstNode, firstFrame, runToEnd, scratchFile } from "../support.js";

function bookOf(megabytes) {
  const passages = readdirSync("data/texts").map((name) => readFileSync(`data/texts/${name}`));
  const chapter = `${passages.join("\n")}\n`;
  const text = chapter.repeat(Math.ceil((megabytes * 1e6) / Buffer.byteLength(chapter)));
  return scratchFile(`book-${megabytes}.txt`, text);
}

/** A ring of states in which each of four events leads some way on. */
function tableOf(states) {
  const rows = Array.from({ length: states }, (_, state) =>
    [0, 1, 7, 31, 997].map((ahead) => `state ${(state + ahead) % states}`).join(","),
  );
  return scratchFile(`table-${states}.csv`, ["State,a,b,c,d", ...rows].join("\n"));
}

export default async function bigInputs() {
  const books = [bookOf(5), bookOf(50)];
  const [small, large] = await againstNode(
    9,
    books.map((book) => () => firstFrame(["typing", book])),
  );
  reportRatio("opening a 5 MB book", small, 4);
  report("  its peak memory", small.memory, " MB", { most: 150 });
  report("a 50 MB book against the 5 MB one", large.ratio / small.ratio, "×", { most: 10 });
  report("  its peak memory", large.memory, " MB");

  const table = tableOf(10_000);
  const [check] = await againstNode(9, [() => runToEnd(["machine", table, "--check"])]);
  reportRatio("checking a table of 10,000 states", check, 10);
}
