import type { Key } from "../../../ui/terminal/input.ts";
import type { Emulation } from "../keyboard/emulation.ts";

const editingKeys = ["space", "enter", "tab", "backspace", "delete-word"];

/** The keys of the rules that a key press stands for. */
export function typedKeys({ name, text }: Key, emulation?: Emulation): string[] {
  if (!emulation) return text !== undefined || editingKeys.includes(name) ? [name] : [];
  if (text !== undefined) return emulation.type(text);
  if (editingKeys.includes(name)) return emulation.dropAccent() ? [] : [name];
  const third = name.startsWith("alt+") ? emulation.withAlt(name.slice("alt+".length)) : undefined;
  return third === undefined ? [] : [third];
}
