// The voice of a spelling test. Only those on the device will do: the others send the words to a server.
import { signal } from "@preact/signals";
import type { Dictation } from "../controls/model.ts";

/** Browsers list their voices a moment after they are first asked, and some never say that they have none. */
const listingMilliseconds = 400;
const pace = 0.85;

const voices = signal<readonly SpeechSynthesisVoice[] | undefined>(undefined);
let isListening = false;

/** The name of the voice that the player chose, or "" for none. It lasts as long as the page. */
export const chosenVoice = signal<string | undefined>(undefined);

/** Undefined until it is known. */
export function localVoices(): readonly SpeechSynthesisVoice[] | undefined {
  if (!("speechSynthesis" in window)) return [];
  if (!isListening) {
    isListening = true;
    const list = () => {
      voices.value = speechSynthesis.getVoices().filter(({ localService }) => localService);
    };
    speechSynthesis.onvoiceschanged = list;
    if (speechSynthesis.getVoices().length > 0) list();
    else setTimeout(list, listingMilliseconds);
  }
  return voices.value;
}

/** Android writes `en_GB`. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replace("_", "-").toLowerCase();
}

const scriptsByCode: Record<string, string> = { Hans: "Han", Hant: "Han", Kore: "Hangul" };

function readsScript(voice: SpeechSynthesisVoice, word: string): boolean {
  try {
    const { script = "Latn" } = new Intl.Locale(tagOf(voice)).maximize();
    if (script === "Jpan") return /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word);
    return new RegExp(`\\p{sc=${scriptsByCode[script] ?? script}}`, "u").test(word);
  } catch {
    // A voice may give any text as its language.
    return false;
  }
}

/** The player's choice, or a voice of the list's language. A list that names none is taken to be in the player's. */
export function voiceFor(
  { word, language }: Dictation,
  local: readonly SpeechSynthesisVoice[],
): SpeechSynthesisVoice | undefined {
  const chosen = chosenVoice.value;
  if (chosen !== undefined) return local.find(({ name }) => name === chosen);
  const able = local
    .filter((voice) => readsScript(voice, word))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const own = navigator.languages.map((tag) => tag.toLowerCase());
  for (const wanted of language ? [language.toLowerCase()] : [...own, "en"]) {
    const alike = able.filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0]);
    const voice = alike.find((each) => [wanted, ...own].includes(tagOf(each))) ?? alike[0];
    if (voice) return voice;
  }
  return language || /\p{sc=Latin}/u.test(word) ? undefined : able[0];
}

export function stopSpeaking(): void {
  speechSynthesis.cancel();
}

/** As a teacher does: the word, its sentence, and the word again. */
export function dictate({ word, sentence }: Dictation, voice: SpeechSynthesisVoice): void {
  stopSpeaking();
  for (const text of sentence ? [word, sentence, word] : [word]) {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: pace });
    utterance.onerror = ({ error }) => {
      // Until the page has been touched a browser refuses to speak, and the button then does it.
      if (!/^(?:canceled|interrupted|not-allowed)$/.test(error)) chosenVoice.value = "";
    };
    speechSynthesis.speak(utterance);
  }
}
