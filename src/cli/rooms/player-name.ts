import { capitalised } from "../../text/phrases.ts";

/** The name of a player who gave none. */
export function usualName(): string {
  return capitalised(process.env.USER ?? process.env.USERNAME ?? "Player");
}
