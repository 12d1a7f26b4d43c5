import type { Homework } from "../../classroom/homework/homework.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import type { Context } from "../../session/context.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import { type Draft, draftOf, emptyDraft } from "../workbench/draft.ts";
import { attempt } from "../workbench/outcome.ts";
import { emptyWorksheet, readWorksheet, worksheetText } from "../workbench/worksheet.ts";
import { textOfSheet, withoutWorksheet } from "./machine-text.ts";

const mostMebibytes = 1;

/** A file that holds no machine is refused, so that it cannot be handed in by mistake. */
export async function answerWithFile(
  homework: Homework,
  number: number,
  { platform, common }: Context,
  path: string,
): Promise<void> {
  const files = platform.files({ encoding: common.encoding });
  const text = withoutWorksheet(path.startsWith("regex:") ? path : await files.text(path), path);
  checkSize(text.length, path, mostMebibytes);
  readMachine(text, path);
  homework.answer(number, text);
}

/** Gives the reason why the drawing is no answer yet, if there is one. */
export function answerWithDrawing(homework: Homework, number: number, draft: Draft) {
  const sheet = { ...emptyWorksheet, draft };
  const { value, fault } = attempt(() => textOfSheet(sheet));
  homework.answer(number, value, draft.states.length > 0 ? worksheetText(sheet) : undefined);
  return fault;
}

export function drawingSoFar(homework: Homework, number: number): Draft {
  const { drawing, machine } = homework.workOn(number);
  if (drawing !== undefined) return readWorksheet(drawing, "Your drawing").draft;
  return machine === undefined ? emptyDraft : draftOf(readMachine(machine));
}
