import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { outwardAddresses } from "./page-server.ts";
import { openResultsFile } from "./results-file.ts";

const row = { round: 2, game: "typing", place: 1, name: "Łucja", result: "9; 8", points: 3 };
const rows = [{ ...row, date: "today", played: "time 15" }];
const before = "round;game;place;name;result;points\r\n1;typing;1;Zoë;50 wpm, 98%;2\r\n";
const after = `${before.replace("points", "points;date;played")}2;typing;1;Łucja;"9; 8";3;today;time 15\r\n`;

test.each([
  ["semicolons", before, after],
  ["a byte order mark", `\ufeff${before}`, `\ufeff${after}`],
  ["a line that names the delimiter", `sep=;\r\n${before}`, `sep=;\r\n${after}`],
  ["Windows' encoding", Buffer.from(before, "latin1"), after.replace("ë", "\ufffd")],
  ["UTF-16", Buffer.from(`\ufeff${before}`, "utf16le"), `\ufeff${after.replaceAll("\r", "")}`],
  [
    "tabs, other columns and no last line end",
    '"Name"\tRound\tgame\tplace\tresult\tpoints\tnotes\tplayed\tdate',
    '"Name"\tRound\tgame\tplace\tresult\tpoints\tnotes\tplayed\tdate\nŁucja\t2\ttyping\t1\t9; 8\t3\t\ttime 15\ttoday\n',
  ],
])("results are added to a file that a spreadsheet saved with %s", (_, saved, wanted) => {
  const folder = mkdtempSync(join(tmpdir(), "coinop-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "class.csv");
  writeFileSync(path, saved);
  openResultsFile(path)(rows);
  expect(readFileSync(path, "utf8")).toBe(wanted);
});

test.each([
  ["tun0", "10.8.0.2"],
  ["virbr0", "192.168.122.1"],
  ["vboxnet0", "192.168.56.1"],
  ["vEthernet (WSL)", "172.20.0.1"],
  ["eth1", "169.254.3.4"],
])("the local network's address comes before that of %s", (name, address) => {
  const at = (each) => [
    { address: each, family: "IPv4", internal: false, mac: "a4:00:00:00:00:01" },
  ];
  const interfaces = { [name]: at(address), wlan0: at("172.16.4.9") };
  expect(outwardAddresses(interfaces)).toEqual(["172.16.4.9", address]);
});
