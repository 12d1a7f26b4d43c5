import type { Homework } from "../../classroom/homework/homework.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import type { Context } from "../../session/context.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import { draftOf } from "../workbench/draft.ts";
import { attempt } from "../workbench/outcome.ts";
import {
  emptyWorksheet,
  readWorksheet,
  type Worksheet,
  worksheetText,
} from "../workbench/worksheet.ts";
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

export function answerWithSheet(homework: Homework, number: number, sheet: Worksheet): void {
  const { value } = attempt(() => textOfSheet(sheet));
  const isBlank = sheet.draft.states.length + sheet.tests.length === 0;
  homework.answer(number, value, isBlank ? undefined : worksheetText(sheet));
}

export function sheetSoFar(homework: Homework, number: number): Worksheet {
  const { drawing, machine } = homework.workOn(number);
  if (drawing !== undefined) return readWorksheet(drawing, "Your drawing");
  if (machine === undefined) return emptyWorksheet;
  return { ...emptyWorksheet, draft: draftOf(readMachine(machine)) };
}
