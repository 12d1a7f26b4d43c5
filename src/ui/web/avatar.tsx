import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useEffect } from "preact/hooks";
import { afterNextFrame } from "./motion.ts";
import { Picture } from "./picture.tsx";

export interface Looks {
  readonly colour: string;
  readonly picture: string;
}

/** The home's players, once there are two, so that a game can show them as they know themselves. */
export const HouseholdContext = createContext<readonly (Looks & { readonly name: string })[]>([]);

/** They are memory's cards too, and the first frame does not wait for them. */
const pictures = signal<Readonly<Record<string, string>> | undefined>(undefined);

function loadPictures(): void {
  import("./things.pictures.json").then((things) => {
    pictures.value = things.default;
  });
}

/** A player's picture on their colour. It is as wide as two lines of the text around it. */
export function Avatar({ player }: { player: Looks }) {
  useEffect(() => {
    if (!pictures.peek()) afterNextFrame(loadPictures);
  }, []);
  const shapes = pictures.value?.[player.picture];
  return (
    <span class="avatar" style={{ "--own": `var(--${player.colour})` }}>
      {shapes && <Picture shapes={shapes} />}
    </span>
  );
}
