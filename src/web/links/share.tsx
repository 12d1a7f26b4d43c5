import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../engine/input-error.ts";
import { longestLink } from "../../engine/limits.ts";
import { grouped } from "../../text/phrases.ts";
import { CopyField } from "../../ui/web/copy.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { OptionBar } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { formatLink, type Link } from "./link.ts";

export interface Shareable {
  readonly label: string;
  /** What the person who opens it gets. */
  readonly note?: string;
  link(): Promise<Link> | Link;
}

/** A whole address for someone else. One that is too long is an InputError. */
export function addressOf(link: Link): string {
  const hash = formatLink(link);
  if (hash.length <= longestLink) return new URL(hash, location.href).href;
  throw new InputError(
    `The link would be longer than the limit of ${grouped(longestLink)} characters. Send the file itself.`,
  );
}

export function isLocalAddress(): boolean {
  return location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.host);
}

/** Warns where a link's address is of no use on another machine. */
function LocalAddressNote() {
  if (!isLocalAddress()) return null;
  return (
    <p class="quiet small">
      This page is on your own machine. Others add the part from # to the address of their copy.
    </p>
  );
}

function Share({ offers }: { offers: readonly Shareable[] }) {
  const [chosen, setChosen] = useState(offers[0]);
  const [made, setMade] = useState<{ of?: Shareable; address?: string; error?: Error }>({});
  useEffect(() => {
    if (!chosen) return;
    Promise.resolve()
      .then(async () => setMade({ of: chosen, address: addressOf(await chosen.link()) }))
      .catch((error: Error) => setMade({ of: chosen, error }));
  }, [chosen]);
  const options = offers.map((offer) => ({ value: offer, label: offer.label }));
  const { address, error } = made.of === chosen ? made : {};
  return (
    <>
      {offers.length > 1 && (
        <OptionBar label="A link to" options={options} value={chosen} onChange={setChosen} />
      )}
      {chosen?.note && <p>{chosen.note}</p>}
      {error && <Message tone="error">{error.message}</Message>}
      {address && <CopyField label="The link" text={address} />}
      <LocalAddressNote />
    </>
  );
}

/** Shows a link to the first of some things, and offers the others. */
export async function offerLinks(...offers: readonly Shareable[]): Promise<void> {
  await showDialog("Share", () => <Share offers={offers} />);
}
