import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, newProfile, openTab, sizes } from "../support/browser.ts";
import { proxyTo } from "../support/proxy.ts";
import { hostRoom, joinJson, local, start } from "../support/room-programs.ts";
import { run, runJson, scratchFolder } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

async function joinAs(name, url, options = {}) {
  const tab = await openTab("", { url, ...options });
  await tab.page.getByLabel("Your name").fill(name);
  await tab.press(["Enter"]);
  return tab;
}

const triesLeft = (tries) => new RegExp(`${tries} tries left|Tries left: ${tries}`);

describeInBrowser("rooms", () => {
  test("a terminal, a script and a page play through a proxy that cuts them off and learns nothing", async () => {
    const results = join(scratchFolder(), "class.csv");
    const flags = "--word jukebox --seed otter --seats 3 --rounds 1".split(" ");
    const host = await hostRoom("hangman", ...flags, "--results", results);
    const [proxy, scriptProxy] = [await proxyTo(host.url, 40), await proxyTo(host.url, 40)];
    const script = joinJson(scriptProxy.link, "=Robot");
    const terminal = open(["join", proxy.link, "--name", "Annabel"]);
    const tab = await joinAs("<b>Cyril</b>", proxy.link);

    await tab.until(triesLeft(6));
    await tab.press([..."juz"]);
    await terminal.until("<b>Cy");
    terminal.send("juk");
    script.send(..."acdfgh");
    await tab.until(triesLeft(5));
    await tab.page.once("dialog", (dialog) => dialog.accept()).reload();
    await tab.until(triesLeft(5));
    const token = await tab.page.evaluate(() => history.state.given.token);

    proxy.refusing = true;
    proxy.cut();
    await terminal.until("connection is lost");
    terminal.send("ebox");
    proxy.refusing = false;
    await terminal.until("Done. Waiting for");
    await script.until('"state":"lost"');
    expect(script.stdout).not.toMatch(/jukebox|otter/);

    await expect.poll(tab.text, { timeout: 60_000 }).not.toContain("connection is lost");
    await tab.press([..."kebox"]);
    expect(await host.status).toBe(0);
    expect(host.lines()[1].standings).toMatchObject([
      { name: "Annabel", place: 1, result: { outcome: "won" } },
      { name: "<b>Cyril</b>", place: 2 },
      { name: "=Robot", place: 3, result: { outcome: "lost" } },
    ]);
    expect(readFileSync(results, "utf8")).toContain("1,hangman,3,'=Robot,out of tries,0,");
    await tab.until("You came 2nd");
    expect([await terminal.exited(), await script.status]).toEqual([0, 0]);
    expect(script.lines().at(-1)).toMatchObject({ result: { word: "jukebox" }, toMove: false });
    expect(runJson(["replay", "last"], [], terminal).at(-1).result.outcome).toBe("won");

    const heard = proxy.heard() + scriptProxy.heard();
    // These two show that the recording can be read in both directions.
    expect(heard).toContain('{"type":"join"');
    expect(heard).toContain('{"type":"share"');
    expect(token).toHaveLength(24);
    const secrets = [host.code, token, "Annabel", "Cyril", "Robot", "jukebox", "hangman", '"move"'];
    expect(secrets.filter((secret) => heard.includes(secret))).toEqual([]);
  });

  test("a phone corrects its code and gets its seat back in a new tab, beside the plain page", async () => {
    const host = await hostRoom("hangman", "--word", "ox", "--seats", "2", "--rounds", "1");
    const profile = await newProfile(sizes.small);
    const { page: plain } = await joinAs("Pat", `${host.url}?plain`);
    const first = await joinAs("Zoe", host.url.replace(/#.*/, "#AAAAAAAA"), { profile });
    await first.until("not this room's code");
    expect(await first.faults()).toEqual([]);
    await first.page.getByLabel("The room's code").fill(host.code.toLowerCase());
    await first.button("Join").tap();
    await first.until(triesLeft(6));
    await first.button(/^z\b/i).tap();
    await first.until(triesLeft(5));
    expect(await first.faults()).toEqual([]);
    await first.page.close();
    await plain.getByText("Tries left: 6").waitFor();
    for (const letter of "ox") {
      await plain.getByRole("textbox").fill(letter);
      await plain.keyboard.press("Enter");
    }
    const second = await joinAs("Zoe", host.url, { profile });
    await second.until(triesLeft(5));
    await second.press([..."ox"]);
    expect(await host.status).toBe(0);
    expect(host.lines()[1].standings).toMatchObject([
      { name: "Pat", place: 1 },
      { name: "Zoe", place: 2 },
    ]);
    await second.until("You came 2nd");
    expect(await second.faults()).toEqual([]);
  });

  test("a teacher runs a room from the private link", async () => {
    const host = await hostRoom();
    const desk = await openTab("", { url: host.hostUrl, ...sizes.desktop });
    await desk.until("Waiting for players");
    expect(desk.page.url()).toMatch(/#host$/);
    const pupil = await joinAs("Rude", host.url);
    const other = joinJson(host.url, "Ann");
    await desk.until("2 people here");
    expect([await desk.faults(), await pupil.faults()]).toEqual([[], []]);
    await desk.page.getByRole("radio", { name: "Hangman" }).click();
    await pupil.until("The game is hangman");
    await desk.button("Lock").click();
    await desk.until("Locked");
    expect(await joinJson(host.url, "Late").status).toBe(2);

    await desk.button("Start").click();
    await pupil.until(triesLeft(6));
    await desk.button("People").click();
    await desk.button("Remove Rude").click();
    await desk.button("Remove", { exact: true }).click();
    await pupil.until("removed you");
    await pupil.press(["e", "Enter", " "]);
    expect(await pupil.text()).toContain("removed you");

    await desk.page.reload();
    await desk.button("End the round").click();
    await desk.until("did not finish");
    const [download] = await Promise.all([
      desk.page.waitForEvent("download"),
      desk.button("Download the results").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(
      /\n1,hangman,,Ann,did not finish,0,[^\n]*\n$/,
    );
    await desk.button("Close the room").click();
    await desk.page.getByRole("dialog").getByRole("button", { name: "Close the room" }).click();
    expect([await host.status, await other.status]).toEqual([0, 0]);
  });

  test("a class does homework in pages and terminals, and the host's grid and file fill", async () => {
    const folder = scratchFolder();
    const [plan, results] = [join(folder, "plan.txt"), join(folder, "marks.csv")];
    const machine = 'machine --ask "Only the letter a" --key "regex:a*"';
    writeFileSync(plan, `Week 3\nhangman --word ox\n${machine}\n`);
    const host = await hostRoom("homework", plan, "--results", results);
    const desk = await openTab("", { url: host.hostUrl, ...sizes.desktop });
    const pupil = await joinAs("Zoe", host.url, sizes.small);
    await pupil.button("Start").tap();
    await pupil.until(triesLeft(6));
    await pupil.press([..."ox"]);
    const plain = start(["join", host.url, "--name", "Pat", "--plain"]);
    plain.send("2", "regex:aa*", "quit");
    const terminal = open(["join", host.url, "--name", "Terry"]);
    await terminal.until("Terry has done 0 of 2");
    await terminal.press(keys.enter, "Tries left");
    terminal.send("o");

    await desk.button(/^Terry, 1: begun/).waitFor();
    await desk.button(/^Zoe, 1: .*won/).waitFor();
    await desk.button(/^Pat, 2: /).click();
    await desk.until("Pat: 0 of 2");
    await desk.press(["Escape"]);
    expect(await desk.faults()).toEqual([]);
    await pupil.page.reload();
    await pupil.until("1 of 2 done");
    host.child.kill("SIGINT");
    expect([await host.status, await plain.status]).toEqual([0, 0]);
    await pupil.button("Hand in").waitFor();
    expect(await pupil.faults()).toEqual([]);
    expect(readFileSync(results, "utf8")).toMatch(
      /^student,1,2,total,notes\nPat,0,0,0,.*\nTerry,0,0,0,.*\nZoe,1,0,1,/,
    );
    expect(host.lines().findLast(({ student }) => student === "Zoe")).toEqual({
      student: "Zoe",
      tasks: [
        { done: true, points: 1 },
        { done: false, points: 0 },
      ],
      total: 1,
      of: 2,
    });
    expect(run(["host", "homework", plan, "--results", results, ...local])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("it exists already"),
    });
  });
});
