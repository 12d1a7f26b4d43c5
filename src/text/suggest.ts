import { closest, distance } from "fastest-levenshtein";
import { listed } from "./phrases.ts";

const mostListed = 12;

/** The sentence that follows an unknown name: the near miss if there is one, or else the choices. */
export function suggest(given: string, known: readonly string[]): string {
  const name = given.slice(0, 255).toLowerCase();
  const nearest = known.length > 0 ? closest(name, [...known]) : "";
  if (nearest !== "" && distance(name, nearest) <= Math.min(2, nearest.length - 1)) {
    return `Did you mean ${nearest}?`;
  }
  if (known.length <= mostListed) return `Choose ${listed(known, "or")}.`;
  return `Choose ${known.slice(0, mostListed).join(", ")} or another.`;
}
