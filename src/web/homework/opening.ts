// Homework's files as they are dropped on the page.
import { Plans } from "../../app/homework/plans.ts";
import { readAssignment } from "../../classroom/homework/assignment.ts";
import { Homework } from "../../classroom/homework/homework.ts";
import { keeperInStore, keptName } from "../../classroom/homework/kept-work.ts";
import { kindOf } from "../../classroom/homework/records.ts";
import { decodeText } from "../../session/files/decode.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import type { Page } from "../shell/page.ts";

export async function openHomeworkFile(page: Page, files: readonly File[], opening: string) {
  const [file] = files;
  if (!file) return;
  if (kindOf(opening) === "hand-in") {
    const { markFiles } = await import("../hand-ins/marker.ts");
    return markFiles(page, files);
  }
  checkSize(file.size, file.name);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  const assignment = readAssignment(text, file.name);
  if (kindOf(text) === "plan") {
    const { name } = await new Plans(page.store).bring(assignment);
    return page.goTo({ command: "assign", given: { plan: name } });
  }
  await Homework.open(assignment, page.platform.files(), () =>
    keeperInStore(page.store, assignment),
  );
  return page.goTo({ command: "homework", given: { kept: keptName(assignment) } });
}
