/** A round's figures, with what each means. */
export const figureTable = [
  { name: "wpm", label: "Speed", unit: " wpm", meaning: "right words a minute" },
  { name: "raw", label: "Raw speed", unit: " wpm", meaning: "wrong words counted too" },
  { name: "accuracy", label: "Accuracy", unit: "%", meaning: "keys that were right" },
  { name: "netAccuracy", label: "Net accuracy", unit: "%", meaning: "right keys minus wrong" },
  { name: "wordAccuracy", label: "Word accuracy", unit: "%", meaning: "right after corrections" },
  { name: "consistency", label: "Consistency", unit: "%", meaning: "how even the pace was" },
  { name: "seconds", label: "Time", unit: " s", meaning: "seconds on the clock" },
] as const;
