import { inflateSync, strFromU8, strToU8 } from "fflate";

/** A text that the build wrote into the page. All but the main piece is deflated. */
export function embeddedText(id: string): string | undefined {
  const element = document.getElementById(id);
  const text = element?.textContent ?? undefined;
  if (text === undefined || element?.dataset.deflated === undefined) return text;
  return strFromU8(inflateSync(strToU8(atob(text), true)));
}
