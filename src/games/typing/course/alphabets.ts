import { type Layout, pressesFor } from "../keyboard/layout.ts";
import type { Values } from "../manifest.ts";

type Language = Values["language"];

const latin = "abcdefghijklmnopqrstuvwxyz";

/** Each language's plain letters, and its other letters with the commonest first. */
const alphabets: Record<Language, { readonly plain: string; readonly accented: string }> = {
  en: { plain: latin, accented: "" },
  es: { plain: latin, accented: "ñáéíóúü" },
  fr: { plain: latin, accented: "éèàçùêâîôûëï" },
  de: { plain: latin, accented: "äöüß" },
  it: { plain: latin, accented: "èàùòìé" },
  pt: { plain: latin, accented: "ãçéáêíóõúâôà" },
  pl: { plain: latin, accented: "łęążóśćńź" },
  cs: { plain: latin, accented: "íáěéšžčřýůúňťďó" },
  ru: { plain: "абвгдежзийклмнопрстуфхцчшщъыьэюяё", accented: "" },
};

/** Whether a layout has most of a language's letters. */
export function canType(layout: Layout, language: Language): boolean {
  const letters = [...alphabets[language].plain];
  return letters.filter((one) => pressesFor(layout, one).length > 0).length > letters.length / 2;
}

/** The small letters to teach. Without a language, they are all that the layout has. */
export function lettersToTeach(layout: Layout, language: Language | undefined): string[] {
  if (language === undefined) {
    return layout.keys.map(({ plain }) => plain).filter((one) => /^[\p{L}\p{M}]/u.test(one));
  }
  const { plain, accented } = alphabets[language];
  return [...[...plain].filter((one) => pressesFor(layout, one).length > 0), ...accented];
}

/** Everyday words with the letters that a language's lists have too seldom for a lesson. */
const rareLetterWords: Partial<Record<Language, string>> = {
  es: "pingüino cigüeña agüita bilingüe desagüe",
  fr: "voilà déjà là où ça garçon leçon français reçu fête tête rêve forêt âge gâteau château pâte île boîte dîner maître côté hôtel bientôt drôle sûr août goût mûr canoë aiguë maïs naïf héroïne mosaïque",
  it: "caffè tè cioè giù virtù menù così lunedì sì perché né poiché",
  pt: "lições põe limões botões câmera ângulo lâmpada avô ônibus robô às àquele",
  cs: "úkol úterý úsměv chuť síť zeď loď móda tón gól",
  ru: "объект подъезд съезд объём ёлка мёд щека вещь площадь эхо поэт этаж фото кофе шкаф юг ключ хлеб",
};

export function wordsWithRareLetters(language: Language): string[] {
  return rareLetterWords[language]?.split(" ") ?? [];
}
