import { PlayersController } from "../../app/players/controller.ts";
import type { Form } from "../../contract/form.ts";
import { faultOf } from "../../engine/input-error.ts";
import type { Context } from "../../session/context.ts";
import { checkedName, findNamed } from "../../session/players/names.ts";
import { ask, choose } from "../../ui/web/dialog.tsx";
import type { Page } from "../shell/page.ts";

const check = (name: string) => faultOf(() => checkedName(name, []));
const nameForm: Form = {
  title: "What is your name?",
  fields: () => [{ key: "name", label: "Name", initial: "", typed: "shown", check }],
};

const ownWork = "Each pupil on this device has work of their own.";

async function seat(page: Page, context: Context, name: string, before: string | undefined) {
  page.seat.choose(await new PlayersController(context).admit(name, before));
  await page.refresh();
}

/** On a shared device, another pupil becomes a player, so that nobody gets another's work. */
export async function offerSomeoneElse(
  page: Page,
  context: Context,
  pupil: string | undefined,
  rename: (() => void) | undefined,
) {
  const choices = [
    { label: "I am someone else", answer: true },
    { label: "Correct my name", answer: false },
  ];
  const isOther = await choose({ title: "Not you?", text: ownWork, choices });
  if (isOther === false) return rename ? rename() : page.goTo({ command: "players", given: {} });
  const { name } = (isOther && (await ask(nameForm))) || {};
  if (name !== undefined) await seat(page, context, name, pupil);
}

/** A new name for new homework is either a correction or a sibling's. False if it is to be taken. */
export async function isSomeoneElse(page: Page, context: Context, name: string, pupil: string) {
  if (check(name) !== undefined || findNamed([{ name: pupil }], name)) return false;
  const choices = [
    { label: "No, I am someone else", answer: true },
    { label: "Yes, with a new name", answer: false },
  ];
  const isOther = await choose({ title: `Are you ${pupil}?`, text: ownWork, choices });
  if (isOther) await page.attempt("That did not work", () => seat(page, context, name, pupil));
  return isOther !== false;
}
