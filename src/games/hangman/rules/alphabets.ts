/** The letters of some scripts, roughly the commonest first. */
const byFrequency = new Map([
  ["Latin", "eairtonslcudpmhgbfyvwkxzjq"],
  ["Cyrillic", "оаеинтрслвкпмудяыьзбгйчюхжшцщфэёъ"],
  ["Greek", "αοιεστνηρκπμυλωγδχθφβξζψ"],
  ["Hebrew", "יוהמלרתאבנשעכדחקפסגצטז"],
  ["Arabic", "اليمونرتبةعدسفهكقأحجشطصىخإضزذثغءئظآؤ"],
]);

/** The usual letters of a script, commonest first. None if it has no short alphabet here. */
export function alphabetOf(script: string): string[] {
  return [...(byFrequency.get(script) ?? "")];
}
