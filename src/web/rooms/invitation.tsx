import { Lock } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { Desk } from "../../app/lobby/model.ts";
import { Select } from "../../ui/web/fields.tsx";
import { useVisit } from "./use-visit.ts";

function QrCode({ link }: { link: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, outline: squares.join("") };
  }, [link]);
  return (
    <svg
      class="room-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={outline} shape-rendering="crispEdges" />
    </svg>
  );
}

/** What a class has to copy, as large as it goes. */
export function partsOf(link = "") {
  const [address = "", code = ""] = link.replace(/^http:\/\/|\/(?=#)/g, "").split("#");
  return { address, code: code.replace(/^.{4}/, "$& ") };
}

export function Invitation({ desk: { links, isLocked } }: { desk: Desk }) {
  const { lobby } = useVisit();
  const [link = ""] = links;
  const { address, code } = partsOf(link);
  return (
    <section class="room-invitation card" aria-label="How to join">
      <QrCode link={link} />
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
