import { signal } from "@preact/signals";
import { Picture } from "./picture.tsx";

/** They are memory's cards too, and the first frame does not wait for them. */
const pictures = signal<Readonly<Record<string, string>>>({});
let fetching: Promise<void> | undefined;

/** A player's picture on their colour. It is as wide as two lines of the text around it. */
export function Avatar({ player }: { player: { colour: string; picture: string } }) {
  fetching ??= import("./things.pictures.json").then((things) => {
    pictures.value = things.default;
  });
  const shapes = pictures.value[player.picture];
  return (
    <span class="avatar" style={{ "--own": `var(--${player.colour})` }}>
      {shapes && <Picture shapes={shapes} />}
    </span>
  );
}
