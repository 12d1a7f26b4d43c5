// The build makes this a piece of its own, which is not deflated. No first frame waits for its tables.
import { inflateSync, strFromU8, strToU8 } from "fflate";

export function inflated(base64: string): string {
  return strFromU8(inflateSync(strToU8(atob(base64), true)));
}
