import type { Dialogs } from "../../app/dialogs.ts";
import { choose } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import type { UiContext } from "../stack/ui-context.ts";

/** Dialogs over the scene that is on show, whose keys wait until each has been answered. */
export function dialogsOver(ui: UiContext, heading: string): Dialogs {
  const { stack } = ui;

  function followed<Answer>(show: () => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve) => stack.follow(() => show().then(resolve)));
  }

  return {
    ask: (form) => followed(() => showForm(stack, heading, form)),
    choose: (question) => followed(() => choose(stack, question)),
    pickFile: (wanted) =>
      followed(async () => (await import("../files/file-picker.ts")).pickFile(ui, wanted)),
  };
}
