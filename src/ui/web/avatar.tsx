import { signal } from "@preact/signals";
import { Picture } from "./picture.tsx";

/** They are memory's cards too, and the first frame does not wait for them. */
const pictures = signal<Readonly<Record<string, string>> | undefined>(undefined);

async function loadPictures(): Promise<void> {
  pictures.value = (await import("./things.pictures.json")).default;
}

/** A player's picture on their colour. It is as wide as two lines of the text around it. */
export function Avatar({ player }: { player: { colour: string; picture: string } }) {
  if (!pictures.value) loadPictures();
  const shapes = pictures.value?.[player.picture];
  return (
    <span class="avatar" style={{ "--own": `var(--${player.colour})` }}>
      {shapes && <Picture shapes={shapes} />}
    </span>
  );
}
