export const layoutNames = [
  "qwerty",
  "uk",
  "qwertz",
  "azerty",
  "spanish",
  "czech",
  "russian",
  "dvorak",
  "colemak",
  "colemak-dh",
  "workman",
] as const;

export type LayoutName = (typeof layoutNames)[number];

export function isLayoutName(name: unknown): name is LayoutName {
  return layoutNames.some((each) => each === name);
}
