export const samples = [
  {},
  { text: "it’s a café, 日本語 — ok…", lazy: true, pace: "60" },
  { time: 15, punctuation: true, numbers: true, layout: "over" },
  { count: 10, language: "fr", list: "large", "stop-on-error": true },
  { drill: true, "sudden-death": true },
  { code: true, "show-keyboard": true },
  { lesson: 20, keyboard: "czech", language: "cs" },
  { keys: "q7{", count: 10, "hide-speed": true },
];

const otherKeys = ["x", "space", "enter", "tab", "backspace", "delete-word", "tick", "pause", "xy"];

/** Mostly the key that is due, so that rounds come to their end. */
export function randomMove(random, view, turn) {
  const word = view.text.split(/\s/)[view.typed.length - 1] ?? "";
  const due = [...word][[...view.typed.at(-1)].length] ?? "space";
  return `${turn * 150} ${random.fraction() < 0.85 ? due : random.pick(otherKeys)}`;
}

/** Now and then a slip that is put right at once, as an input method's rewrite is. */
export function randomIntents(random, view) {
  const key = randomMove(random, view, 0).slice(2);
  if (["tick", "pause", "xy", "tab"].includes(key)) return [];
  return (key === "backspace" ? [key, "e"] : [key]).map((each) => ({ type: "key", key: each }));
}
