import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { files } from "../../../test/support/games.ts";
import { endsInAbb, keysOf, marksOf, planOf, spellings } from "../../../test/support/homework.ts";
import { clock, pass, secureBytes, waysInto } from "../../../test/support/room.ts";
import { gradeBookCsv } from "../../classroom/grade-book-text.ts";
import { handInText } from "../../classroom/homework/hand-in.ts";
import { openTasks } from "../../classroom/homework/set-tasks.ts";
import { seededRandom } from "../../engine/random.ts";
import { HostDesk } from "../../rooms/host-desk.ts";
import { LiveHomework } from "./pupil.ts";
import { HomeworkRoom } from "./room.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

const planText = `Week 12
typing --text "so we go on" --target 15
hangman --words words.txt --spell
machine --ask "Strings that end in abb" --key "regex:(a+b)*abb"`;

async function openClass(sealed = false) {
  const plan = await planOf(planText);
  const set = await openTasks(plan, files);
  const room = new HomeworkRoom({ clock, secureBytes, set, marked() {}, closed() {} });
  const { join } = waysInto(new HostDesk(room, []), sealed);

  async function enter(name, more = {}) {
    const visit = await join(name, more);
    const live = await LiveHomework.open(visit.context, visit.client);
    /** One try at a task. */
    async function play(task, movesFor) {
      const session = await live.homework.openSession(visit.context, task, true);
      const round = await session.deal({ face: "screen" });
      for (const move of movesFor(round.match)) {
        round.match.apply(move);
        round.changed();
      }
      session.close();
      await pass();
    }
    return { ...visit, live, play };
  }

  const states = () =>
    Object.fromEntries(
      room.marks.pupils.map(({ name, cells }) => [name, cells.map(({ state }) => state).join(" ")]),
    );
  return { plan, room, join, enter, states };
}

const typed = (wpm) => (match) => keysOf(match.view.text, wpm);
const spelt = (match) => [match.options.word];
const misspelt = () => ["wrong"];

test("the host's grid follows each pupil, and no pupil is sent a key or another's marks", async () => {
  const { join, enter, states } = await openClass();
  const host = await join("Teacher", { role: "host", watch: true });
  const [ann, ben] = [await enter("Ann"), await enter("Ben")];
  await ann.play(0, typed(10));
  await ann.play(1, misspelt);
  ben.live.homework.answer(2, "regex:a*bb");
  await pass(500);
  expect(states()).toEqual({ Ann: "begun begun missing", Ben: "missing missing wrong" });
  await ann.play(0, typed(30));
  for (const _ of Object.keys(spellings).slice(1)) await ann.play(1, spelt);
  ann.live.homework.answer(2, endsInAbb);
  await pass(500);
  expect(states().Ann).toBe("right partly right");
  expect(host.client.marks).toMatchObject({ most: 6, pupils: [{ total: 5 }, { total: 0 }] });
  expect(ben.network.received.join()).not.toMatch(/\(a\+b\)|"marks"/);
  expect(await ann.context.store.history()).toHaveLength(6);
});

test.each([1, 2, 3])(
  "through drops and reloads, the grade book is what the hand-ins give (seed %i)",
  async (seed) => {
    const random = seededRandom(`homework ${seed}`);
    const { plan, room, enter } = await openClass(seed === 1);
    const pupils = new Map();
    for (const name of ["Ann", "Ben", "Cy"]) pupils.set(name, await enter(name));
    for (let step = 0; step < 8; step++) {
      for (const [name, before] of pupils) {
        const reloads = random.integer(1, 5) === 1;
        before.network.down = reloads || random.integer(1, 3) === 1;
        const seat = { tokens: [before.token], takeOver: true };
        if (reloads) before.client.leave();
        const pupil = reloads ? await enter(name, { context: before.context, seat }) : before;
        pupils.set(name, pupil);
        const task = random.integer(0, 2);
        if (task === 2) pupil.live.homework.answer(2, random.pick([endsInAbb, "regex:ab"]));
        else
          await pupil.play(
            task,
            task ? random.pick([spelt, misspelt]) : typed(random.integer(10, 20)),
          );
      }
      await pass(random.integer(0, 8000));
    }
    for (const { network } of pupils.values()) network.down = false;
    await pass(20_000);

    const handed = {};
    for (const [name, { live }] of pupils)
      live.homework.handIn(name, 0, (handIn) =>
        Object.assign(handed, { [`${name}.json`]: handInText(handIn) }),
      );
    expect(room.marks.pupils.some(({ total }) => total > 0)).toBe(true);
    expect(room.results()).toBe(gradeBookCsv(await marksOf(plan, handed)));
  },
);

test("a word that was missed cannot be taken back from another device", async () => {
  const { room, enter } = await openClass();
  const first = await enter("Ann");
  await first.play(1, misspelt);
  const second = await enter("Ann", { seat: { tokens: [first.token], takeOver: true } });
  await second.play(1, spelt);
  await pass(500);
  expect(room.marks.pupils).toMatchObject([{ name: "Ann", total: 0 }]);
});

test("two pupils on one device have their own work, which a new room gets too", async () => {
  const ann = await (await openClass()).enter("Ann");
  await ann.play(0, typed(30));
  const { enter, states } = await openClass();
  for (const name of ["Ben", "ann"]) await enter(name, { context: ann.context });
  await pass(500);
  expect(states()).toEqual({ ann: "right missing missing", Ben: "missing missing missing" });
});

test("one who leaves keeps their row, and one who is removed loses it", async () => {
  const { room, enter, states } = await openClass();
  const [ann, rude] = [await enter("Ann"), await enter("Rude")];
  ann.live.homework.answer(2, endsInAbb);
  ann.live.leave();
  room.remove(room.roster.withToken(rude.token));
  await pass(500);
  expect(states()).toEqual({ Ann: "missing missing right" });
  expect(rude.live.trouble).toContain("removed you");
});

test.each([
  ["no JSON", ["{"], /./],
  ["another task", ['{"task":7,"from":0,"tries":[]}'], "no task 8"],
  ["too much", Array(200).fill("x".repeat(30_000)), "limit of 4 MiB"],
])("work that is %s drops its sender alone", async (_, pieces, reason) => {
  const { join, enter } = await openClass();
  const [odd, ann] = [await join("Odd"), await enter("Ann")];
  for (const text of pieces) odd.client.send({ type: "work", text, isLast: pieces.length === 1 });
  await pass(500);
  expect(odd.refusal).toMatch(reason);
  expect(ann.live.trouble).toBeUndefined();
});
