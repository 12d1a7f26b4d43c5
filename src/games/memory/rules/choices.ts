// The names that the flags offer. This file imports nothing, since every start of coinop loads it.

/** `fair` suits itself to its opponent. The others go from the weakest to the strongest. */
export const levels = ["fair", "easy", "normal", "greedy", "perfect"] as const;
export type Level = (typeof levels)[number];

export const deckNames = ["pictures", "symbols", "letters", "emoji"] as const;
export type DeckName = (typeof deckNames)[number];
export const usualDeck: DeckName = "pictures";
