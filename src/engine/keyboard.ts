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

/**
 * A key's name for a game that is steered. AZERTY has z and q where others have w and a. That is
 * left out of the rules' own moves, since a q typed at a prompt more likely means to quit.
 */
export function steeringKey(name: string): string {
  const key = latinKey(name);
  if (key === "z") return "w";
  return key === "q" ? "a" : key;
}
