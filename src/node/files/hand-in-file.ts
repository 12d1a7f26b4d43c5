import { kindOf } from "../../classroom/homework/records.ts";
import { writeOwnFile } from "./own-file.ts";

const handInKind = { name: "a hand-in", opens: (opening: string) => kindOf(opening) === "hand-in" };

export function writeHandIn(path: string, text: string): void {
  writeOwnFile(path, text, handInKind);
}
