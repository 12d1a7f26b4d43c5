/**
 * What the keys that games use type on other layouts: Russian, Ukrainian, Greek, Hebrew, Arabic,
 * Persian, Korean, Thai and Turkish. A terminal reports only the character, never the key.
 */
const typedElsewhere = {
  a: "фαשشㅁฟ",
  c: "сψבؤزㅊแ",
  d: "вδגيیㅇก",
  h: "рηיاㅗ\u0e49",
  i: "шιןهㅑรı",
  j: "оξחتㅓ\u0e48",
  k: "лκלنㅏา",
  l: "дλךمㅣส",
  p: "зπפحㅔย",
  r: "кρרقㄱพ",
  s: "ыіσדسㄴห",
  u: "гθוعㅕ\u0e35",
  w: "цς'׳صㅈไ",
};

/** A key's name in lower case, with a letter of another alphabet read as the Latin one on its key. */
export function latinKey(text: string): string {
  const name = text.trim().toLowerCase();
  if (name.length !== 1) return name;
  return Object.entries(typedElsewhere).find(([, typed]) => typed.includes(name))?.[0] ?? name;
}
