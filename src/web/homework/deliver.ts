import { type HandIn, handInFileName, handInText } from "../../classroom/homework/hand-in.ts";
import { tell } from "../../ui/web/dialog.tsx";
import { download } from "../../ui/web/transfer.ts";

export function deliver(handIn: HandIn): void {
  const name = handInFileName(handIn);
  download(name, [handInText(handIn)]);
  tell(
    "One step more",
    `Your work is now in your downloads, as the file “${name}”.`,
    "Upload or send that file wherever your teacher collects work.",
  );
}
