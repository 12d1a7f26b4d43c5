import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { remark, report } from "../report.js";
import { medians, newHome, Probe, runToEnd, scratchFile } from "../support.js";
import { firstFrame, newProfile, pageUrl, restore } from "./page.js";

const resultsEach = 1000;
/** Two runs of the very same start differ by a few hundredths. */
const noSlower = 1.05;

function resultOf(player, index) {
  const played = { format: 1, id: `p${player}r${index}`, at: 1.7e12 + index * 60_000 };
  return index % 2 === 0
    ? { ...played, game: "typing", mode: "time 30", figures: { wpm: 60, accuracy: 96 } }
    : { ...played, game: "maze", mode: "arcade", figures: { score: index, level: 1 } };
}

function backupOf(count) {
  const lines = Array.from({ length: count }, (_, index) => {
    const player = { id: String(index).padStart(16, "p"), name: `Pupil ${index}` };
    const results = Array.from({ length: resultsEach }, (_, each) => resultOf(index, each));
    return [{ player, files: 0, results: resultsEach }, ...results];
  }).flat();
  const header = { format: 2, backup: "coinop", lines: lines.length, files: 0, results: 0 };
  const text = [header, ...lines].map((line) => JSON.stringify(line)).join("\n");
  return scratchFile(`players-${count}.jsonl`, text);
}

function reportAgainstOne(name, thirty, one) {
  const note = `${thirty.toFixed(1)} ms against ${one.toFixed(1)}`;
  report(name, thirty / one, "×", { most: noSlower, note });
}

async function inTerminal(backups) {
  const [alone, crowded] = backups.map((backup) => {
    const home = newHome();
    runToEnd(["import", backup], { home });
    return home;
  });
  const start = (args, home, footer) => async () => {
    const probe = Probe.ofCoinop(args, home);
    const milliseconds = await probe.firstFrame(footer);
    await probe.stop();
    return milliseconds;
  };
  const named = (args, footer) => [
    start([...args, "--as", "Pupil 0"], alone, footer),
    start([...args, "--as", "Pupil 29"], crowded, footer),
  ];
  const pairs = {
    "the menu, asking who": [start([], alone, "quit"), start([], crowded, "Esc")],
    "the menu, with --as": named([], "quit"),
    typing: named(["typing"]),
    maze: named(["maze"]),
  };
  for (const [name, starts] of Object.entries(pairs)) {
    const [one, thirty] = await medians(61, starts);
    reportAgainstOne(`first frame: ${name}`, thirty, one);
  }
}

async function inPage(backups) {
  const browser = await launchChromium();
  const profiles = [];
  for (const backup of [...backups, backups.at(-1)]) {
    profiles.push(await newProfile(browser));
    await restore(profiles.at(-1), backup);
  }
  // As after a reload, when the tab knows that it is the first player's.
  await profiles.at(-1).addInitScript(() => sessionStorage.setItem("coinop-player", ""));
  const starts = profiles.map((profile) => () => firstFrame(profile, pageUrl));
  const [one, asking, home] = await medians(15, starts);
  reportAgainstOne("the page, asking who", asking, one);
  reportAgainstOne("the page's home", home, one);
  await browser.close();
}

export default async function players() {
  remark(`× is 30 players against one. Each has ${resultsEach} results.`);
  const backups = [backupOf(1), backupOf(30)];
  await inTerminal(backups);
  if (chromiumPath) await inPage(backups);
  else remark("Chromium is not installed: the page is not timed.");
}
