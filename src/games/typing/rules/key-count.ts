// How much typing a character is, which is what speeds count.

const firstSyllable = 0xac00;
const initials = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const vowels = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(
  " ",
);
const finals =
  " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(
    " ",
  );

function keysOfSyllable(syllable: string): string {
  const index = syllable.charCodeAt(0) - firstSyllable;
  const opening = Math.floor(index / finals.length);
  const initial = initials[Math.floor(opening / vowels.length)];
  return `${initial}${vowels[opening % vowels.length]}${finals[index % finals.length]}`;
}

/** A text with each Hangul syllable written as the keys that type it on a Korean keyboard. */
export function jamoOf(text: string): string {
  return text.replace(/[가-힣]/g, keysOfSyllable);
}

export function codePointCount(text: string): number {
  return text.length < 2 ? text.length : [...text].length;
}

/** The code points of a text in NFC, with Hangul counted by its jamo. */
export function keyCount(text: string): number {
  if (text.length === 1 && text.charCodeAt(0) < firstSyllable) return 1;
  return codePointCount(jamoOf(text));
}
