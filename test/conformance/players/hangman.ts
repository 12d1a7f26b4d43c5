export const samples = [
  {},
  { evil: true, tries: 20 },
  { category: "phrases", difficulty: "hard", tries: 26 },
  { language: "fr", length: "5-8" },
  { category: "children", quiz: true },
  { category: "food", language: "fr", spell: true },
  { word: "Ærø_island 42, ёлка!" },
  { word: "日本語".repeat(33), tries: 3 },
];

const guesses = [..."abcdefghijklmnopqrstuvwxyzÉßёлка日本1_", "ab", ""];

export function randomMove(random) {
  return random.pick(guesses);
}

export function randomIntents(random, view) {
  const letter = random.pick(guesses);
  return view.spell
    ? [{ type: "write", text: letter }, { type: "check" }]
    : [{ type: "guess", letter }];
}
