import { useContext } from "preact/hooks";
import { HouseholdContext } from "../../../ui/web/avatar.tsx";
import { sameName } from "../family/rivalries.ts";
import { colourOf } from "../shown-cards.ts";

const usualColours = ["pink", "teal", "orange", "blue"];

/** A style for each seat. A player of this home has their own colour, and no two seats share one. */
export function useSeatColours(players: readonly { readonly name: string }[]) {
  const household = useContext(HouseholdContext);
  const seats = [...players.entries()].sort(
    ([one], [other]) => colourOf(players, one) - colourOf(players, other),
  );
  const colours: (string | undefined)[] = [];
  for (const [seat, { name }] of seats) {
    const own = household.find((each) => sameName(each.name, name))?.colour;
    if (!colours.includes(own)) colours[seat] = own;
  }
  for (const [seat] of seats)
    colours[seat] ??= usualColours.find((each) => !colours.includes(each));
  return colours.map((colour) => ({ "--player": `var(--${colour})` }));
}
