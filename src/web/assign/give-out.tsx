import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import {
  type Assignment,
  assignmentFile,
  assignmentLink,
  pageWithAssignment,
} from "../../classroom/homework/assignment.ts";
import { longestLink } from "../../engine/limits.ts";
import { toFileName } from "../../text/file-names.ts";
import { Button } from "../../ui/web/button.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { OptionBar } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { QrCode } from "../../ui/web/qr-code.tsx";
import { download } from "../../ui/web/transfer.ts";
import { isLocalAddress } from "../links/share.tsx";
import { ownPage } from "./own-page.ts";

/** A denser code is not read from the back of a room. */
const longestInCode = 2000;
const ways = ["A link", "A QR code", "A file"].map((label) => ({ label, value: label }));

function Files({ plan }: { plan: Assignment }) {
  const name = toFileName(plan.title);
  const page = () => download(`${name}.html`, [pageWithAssignment(ownPage(), plan)]);
  return (
    <>
      <Button look="primary" icon={Download} onClick={page}>
        A page that opens on the tasks
      </Button>
      <p class="quiet small">
        It holds all of coinop, and needs no network. Put it on a shared drive or a web site. Phones
        and tablets open it best from a web site.
      </p>
      <Button icon={Download} onClick={() => download(`${name}.json`, [assignmentFile(plan)])}>
        The tasks alone
      </Button>
      <p class="quiet small">A small file, for pupils who have coinop already.</p>
    </>
  );
}

function Ways({ plan, hash }: { plan: Assignment; hash: string }) {
  const isLocal = isLocalAddress();
  const link = new URL(hash, location.href).href;
  const [way, setWay] = useState(isLocal || hash.length > longestLink ? "A file" : "A link");
  const isTooLong = way === "A link" ? hash.length > longestLink : link.length > longestInCode;
  const asLink =
    way === "A link" ? (
      <CopyField label="The link" text={link} />
    ) : (
      <QrCode link={link} class="homework-qr" />
    );
  return (
    <>
      <OptionBar label="Give it as" hideLabel options={ways} value={way} onChange={setWay} />
      {way === "A file" && <Files plan={plan} />}
      {way !== "A file" && isLocal && (
        <Message tone="warning">
          This copy of coinop is on your own computer, where pupils cannot reach it. Give them the
          file, or open coinop from a web site first.
        </Message>
      )}
      {way !== "A file" &&
        (isTooLong ? (
          <Message>These tasks hold too much text for this. Give them as a file.</Message>
        ) : (
          asLink
        ))}
      <p class="small">
        Each pupil gets a file to hand in. Collect those as you collect any work, and bring them to{" "}
        <a href="#hand-ins">Mark homework</a> in this browser.
      </p>
    </>
  );
}

/** Throws an InputError if the tasks are too large to give out. */
export function giveOut(plan: Assignment): Promise<unknown> {
  const hash = assignmentLink(plan);
  return showDialog(`Give out ${plan.title}`, () => <Ways {...{ plan, hash }} />);
}
