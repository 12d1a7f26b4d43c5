/** The categories that the page calls otherwise than the flag does. */
export const topicNames = { children: "First words", programming: "Coding" };

export function withTopicNames(text: string): string {
  return Object.entries(topicNames).reduce(
    (before, [category, name]) => before.replace(category, name.toLowerCase()),
    text,
  );
}
