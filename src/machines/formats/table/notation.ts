// The words and signs of a transition table. The printer escapes any name that would read as one.

/** `State`, also in bold, or as a textbook's corner has it: `State \ Event`. */
export const stateHeading = /^[*`]*state(s?\s*[\\/]+\s*(event|input)s?)?[*`]*$/i;
/** Only a second choice, since a title may well begin "States, events and". */
export const pluralHeading = /^[*`]*states[*`]*$/i;
export const textbookHeading =
  /^[*`]*((δ|∂|delta)\w?'?( ?\(.*\))?|q|ps|from( state)?|source|(present|current)[ _]?states?( ?\(.*\))?|(q|δ|(present |current )?states?) ?[\\/].*)[*`]*$/i;

export const eventHeading = /^(event|input|symbol|input symbol|read|on|trigger)s?$/i;
export const nextHeading = /^((next|new|to|target)([ _]?state)?|ns|destination)$/i;
export const outputHeading = /^outputs?( ?\(\w+\))?$/i;
export const finalHeading = /^(is[ _]?)?(final|accept(ing|ed|s)?)([ _]?state)?\??$/i;
export const startHeading = /^(is[ _]?)?(start(ing)?|initial)([ _]?state)?\??$/i;
/** What books on digital logic call a Moore machine's output. It may as well be an event. */
export const outputLetter = /^([yz]\d?|out|o\/p|output\W+[a-z]\d?|[yz] ?\(output\))$/i;

/** A cell that leads nowhere. */
export const nowhere = /^([-–—−]+|[∅Øø⌀ϕφΦ]|\{\s*\})$/;

/** A state's name with what marks it as a start or as final. */
export interface MarkedName {
  readonly name: string;
  readonly start: boolean;
  readonly final: boolean;
}

export const leadingMark = /^(-{1,2}>|=>|>(?!=)|[→⟶⇒➔➜*∗])\s*/;

/** `isName` says that a `>` belongs to the name, as in `>10`. */
export function unmarked(written: string, isName?: (text: string) => boolean): MarkedName {
  let [name, start, final] = [written, false, false];
  for (;;) {
    name = name.replace(/^\*\*([^*].*)\*\*/, "$1");
    const [mark, sign = ""] = leadingMark.exec(name) ?? [];
    const isStar = "*∗".includes(sign);
    if (!mark || (isStar ? final : start) || (sign === ">" && isName?.(name))) break;
    // With nothing after it but stars, a sign is itself the name.
    if (/^\**$/.test(name.slice(mark.length))) break;
    name = name.slice(mark.length);
    if (isStar) final = true;
    else start = true;
  }
  if (name.endsWith("*")) return { name: name.slice(0, -1).trimEnd(), start, final: true };
  return { name, start, final };
}
