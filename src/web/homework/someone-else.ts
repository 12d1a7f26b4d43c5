import type { Form } from "../../contract/form.ts";
import { faultOf } from "../../engine/input-error.ts";
import { addPlayer } from "../../session/players/changing.ts";
import { checkedName, findNamed } from "../../session/players/names.ts";
import { ask, choose } from "../../ui/web/dialog.tsx";
import type { Page } from "../shell/page.ts";

const check = (name: string) => faultOf(() => checkedName(name, []));
const nameForm: Form = {
  title: "What is your name?",
  fields: () => [{ key: "name", label: "Name", initial: "", typed: "shown", check }],
};

/** On a shared device, another pupil becomes a player, so that nobody gets another's work. */
export async function offerSomeoneElse(page: Page, rename: (() => void) | undefined) {
  const choices = [
    { label: "I am someone else", answer: true },
    { label: "Correct my name", answer: false },
  ];
  const text = "Each pupil on this device has work of their own.";
  const isOther = await choose({ title: "Not you?", text, choices });
  if (isOther === false) return rename ? rename() : page.goTo({ command: "players", given: {} });
  const { name } = (isOther && (await ask(nameForm))) || {};
  if (name === undefined) return;
  const known = findNamed(page.players.all(), name);
  page.seat.choose(
    known ?? (await addPlayer(page.players, { name }, (warning) => page.notify(warning))),
  );
  return page.refresh();
}
