import { Lock } from "lucide-preact";
import type { Desk } from "../../app/lobby/model.ts";
import { Select } from "../../ui/web/fields.tsx";
import { QrCode } from "../../ui/web/qr-code.tsx";
import { useVisit } from "./use-visit.ts";

/** What a class has to copy, as large as it goes. */
function partsOf(link = "") {
  const [address = "", code = ""] = link.replace(/^http:\/\/|\/(?=#)/g, "").split("#");
  return { address, code: code.replace(/^.{4}/, "$& ") };
}

/** One line for those who come late, which a QR code may follow. */
export function LateInvitation({ scanned }: { scanned?: boolean }) {
  const { desk, farewell } = useVisit().lobby.model();
  if (!desk || desk.isLocked || farewell !== undefined) return null;
  const { address, code } = partsOf(desk.links[0]);
  return (
    <p class="room-late quiet">
      <span>
        Join at <b>{address}</b> with <b>{code}</b>
      </span>
      {scanned && <QrCode link={desk.links[0] ?? ""} class="room-qr" />}
    </p>
  );
}

export function Invitation({ desk: { links, isLocked } }: { desk: Desk }) {
  const { lobby } = useVisit();
  const [link = ""] = links;
  const { address, code } = partsOf(link);
  return (
    <section class="room-invitation card" aria-label="How to join">
      <QrCode link={link} class="room-qr" />
      <div class="room-directions">
        <p class="quiet">Scan the square, or go to</p>
        <p class="room-address">{address}</p>
        <p class="quiet">and give the code</p>
        <p class="room-code">{code}</p>
        {isLocked && (
          <p class="room-locked">
            <Lock size="1em" /> Locked: nobody new can join
          </p>
        )}
        {links.length > 1 && (
          <Select
            label="If that does not open, show another address"
            options={links.toSorted().map((value) => ({ value, label: partsOf(value).address }))}
            value={link}
            onChange={(other) => lobby.send({ type: "address", link: other })}
          />
        )}
      </div>
    </section>
  );
}
