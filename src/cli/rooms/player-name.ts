import { type Context, playersName } from "../../session/context.ts";
import { capitalised } from "../../text/phrases.ts";

/** The name of a player who gave none. */
export function usualName(context: Context): string {
  return playersName(context) ?? capitalised(process.env.USER ?? process.env.USERNAME ?? "Player");
}
