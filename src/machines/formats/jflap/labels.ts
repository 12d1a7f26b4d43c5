// What the labels of JFLAP's transitions read, in its versions 7 and 8 alike.
import { graphemes } from "../../../text/graphemes.ts";
import { quoted } from "../../../text/phrases.ts";
import { isTooLong, tooLongName } from "../../limits.ts";
import { isEpsilon, spaceEvent, tidyName } from "../../names.ts";
import type { Builder } from "../builder.ts";
import { charactersBetween } from "../label-parts.ts";

/** A label as it was typed. A line break is only the file's layout, but a space is a symbol. */
export function labelIn(builder: Builder, written: string): string {
  if (isTooLong(written)) builder.refuse(tooLongName);
  return written.replace(/[ \t]*[\r\n]\s*/g, "");
}

/**
 * The characters of a range such as `[0-9]`. JFLAP 7 takes any label with a `[` for one, from the
 * character after it to the third after it, which is seldom what another such label is meant to say.
 */
export function rangeOf(builder: Builder, label: string): string[] | undefined {
  if (label === "[" || !label.includes("[")) return undefined;
  const [, first, between, last] = /^\[([ -\ud7ff])(.)([ -\ud7ff])\]$/.exec(label) ?? [];
  const range = first && last && first <= last ? charactersBetween(first, last) : [];
  const isMeant = between === "-" ? range.length > 0 : between === "," && range.length === 2;
  if (isMeant) return range.map((symbol) => tidyName(symbol) || spaceEvent);
  return builder.refuse(
    `JFLAP would misread the label ${quoted(label)}: it knows only one range, such as [0-9]. Give each symbol or range a transition of its own.`,
  );
}

/** A label's symbols, one for each character. */
export function symbolsOf(builder: Builder, label: string): string[] {
  if (isEpsilon(label.trim())) {
    builder.refuse(
      `a label is a typed ${label.trim()}, which JFLAP reads as a symbol and not as the empty string. Leave the label empty instead.`,
    );
  }
  return graphemes(label).map((one) => tidyName(one) || spaceEvent);
}

/** Reads some symbols in turn, with a state for each on the way. Labels that begin alike share them. */
export function addPath(
  builder: Builder,
  from: number,
  symbols: readonly string[],
  to: number,
  output = "",
): void {
  const { name, output: moore } = builder.draft(from);
  let at = from;
  for (const [index, symbol] of symbols.slice(0, -1).entries()) {
    const onTheWay = `${name}.${symbols.slice(0, index + 1).join("")}`;
    const between = builder.state(`after ${at} ${symbol}`, onTheWay.slice(0, 100));
    if (moore !== undefined) builder.draft(between).output = "";
    builder.transition(at, symbol, between);
    at = between;
  }
  builder.transition(at, symbols.at(-1), to, output);
}
