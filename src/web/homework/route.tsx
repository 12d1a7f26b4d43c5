import { PencilLine } from "lucide-preact";
import { keptHomework } from "../../app/homework/kept-homework.ts";
import { Plans } from "../../app/homework/plans.ts";
import { type Assignment, idOf, readAssignment } from "../../classroom/homework/assignment.ts";
import { Homework } from "../../classroom/homework/homework.ts";
import {
  type Keeper,
  keeperInMemory,
  keeperInStore,
  readKeptWork,
} from "../../classroom/homework/kept-work.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { type Context, playersName } from "../../session/context.ts";
import { LinkButton } from "../../ui/web/button.tsx";
import { Message } from "../../ui/web/message.tsx";
import { embeddedText } from "../embedded.ts";
import { formatLink } from "../links/link.ts";
import type { Page, Route } from "../shell/page.ts";
import { deliver } from "./deliver.ts";
import { type PupilOptions, showHomework } from "./pupil.tsx";
import { Shelf } from "./shelf.tsx";
import { isSomeoneElse, offerSomeoneElse } from "./someone-else.ts";

/** A teacher's tries, by the plan's id. They last as long as the tab. */
const trials = new Map<string, Keeper>();

async function assignmentFor({ file, kept }: FlagValues, { platform, store }: Context) {
  if (file !== undefined)
    return readAssignment(await platform.files().text(String(file)), "The link");
  if (kept === undefined) {
    const own = embeddedText("opens");
    return own === undefined ? undefined : readAssignment(own, "This page");
  }
  const text = await store.documents("homework").read(String(kept));
  if (text !== undefined) return readKeptWork(text, "This homework");
  throw new InputError("You have not opened this homework here. Use your teacher's link or file.");
}

/** Each task is a step in the browser's history, and a reload comes back to it. */
function addressing(page: Page, given: FlagValues): PupilOptions {
  return {
    task: given.task === undefined ? undefined : Number(given.task) - 1,
    moved(number) {
      history.pushState(null, "", location.href);
      const task = number === undefined ? undefined : number + 1;
      page.standAt({ command: "homework", given: { ...given, task } });
    },
  };
}

async function showTrial(page: Page, given: FlagValues, plan: Assignment) {
  const keeper = trials.get(idOf(plan)) ?? keeperInMemory(plan);
  trials.set(idOf(plan), keeper);
  const context = await page.context({ ...given, "no-save": true });
  const homework = await Homework.open(plan, context.platform.files(), () => keeper);
  const back = (
    <LinkButton
      icon={PencilLine}
      href={formatLink({ command: "assign", given: { plan: given.plan } })}
    >
      Edit
    </LinkButton>
  );
  const above = (
    <Message action={back}>This is what a pupil sees. Your tries are not kept.</Message>
  );
  const options = {
    ...addressing(page, given),
    player: "Teacher",
    mark: "Trying it",
    above,
    deliver,
  };
  return showHomework(page, context, homework, options);
}

export const route: Route = async (page, { given }, context) => {
  const { store, platform } = context;
  if (given.plan !== undefined) {
    return showTrial(page, given, (await new Plans(store).read(String(given.plan))).plan);
  }
  const assignment = await assignmentFor(given, context);
  if (!assignment) return { view: <Shelf all={await keptHomework(store)} /> };
  const homework = await Homework.open(assignment, platform.files(), () =>
    keeperInStore(store, assignment),
  );
  const player = playersName(context);
  // A teacher follows a pupil from week to week by their name.
  const earlier = (player ?? homework.name) ? [] : await keptHomework(store);
  const usual = earlier.find(({ kept }) => kept.name)?.kept.name;
  return showHomework(page, context, homework, {
    ...addressing(page, given),
    player,
    usualName: () => homework.name ?? usual,
    isSomeoneElse: async (name) =>
      !homework.name && usual !== undefined && isSomeoneElse(page, context, name, usual),
    notMe: (rename) =>
      page.attempt("That did not work", () =>
        offerSomeoneElse(page, context, homework.name, rename),
      ),
    deliver,
  });
};
