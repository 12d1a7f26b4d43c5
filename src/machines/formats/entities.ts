const named = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", epsilon: "ε", lambda: "λ" }),
);

/** A character as HTML writes it by its number. */
export function entity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** The character of an entity's number or name, such as `42` or `amp`, if there is one. */
export function entityValue(code: string): string | undefined {
  if (!/^\d+$/.test(code)) return named.get(code);
  return Number(code) <= 0x10ffff ? String.fromCodePoint(Number(code)) : undefined;
}

/** Text for an XML element or attribute. XML has no way to write the last two code units. */
export function xmlText(text: string): string {
  return text.replace(/[&<>"]/g, entity).replace(/[\ufffe\uffff]/g, "\ufffd");
}
