import { type Level, levels } from "../rules/choices.ts";

/** The computers, as a child meets them. */
export const robots: Record<Level, { readonly name: string; readonly about: string }> = {
  fair: { name: "Buddy", about: "your level" },
  easy: { name: "Doodle", about: "easy" },
  normal: { name: "Sprocket", about: "medium" },
  greedy: { name: "Magpie", about: "hard" },
  perfect: { name: "Professor", about: "hardest" },
};

/** The computer behind a name such as `cpu:easy 2`. */
export function robotOf(name: string) {
  const level = levels.find((each) => name.split(" ")[0] === `cpu:${each}`);
  return level && robots[level];
}

export function friendlyName(name: string): string {
  const robot = robotOf(name);
  return robot ? name.replace(/^\S+/, robot.name) : name;
}

/** A sentence of the records, in which `the fair computer` becomes `Buddy`. */
export function withFriendlyNames(text: string): string {
  return levels.reduce(
    (before, level) =>
      before.replace(new RegExp(`\\b(?:the )?${level} computer`, "gi"), robots[level].name),
    text,
  );
}
