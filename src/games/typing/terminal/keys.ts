// What each key means, and the footer that says so.
import type { Command } from "../../../contract/controller.ts";
import type { Key } from "../../../ui/terminal/input.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import type { Intent } from "../controls/intent.ts";
import type { Model } from "../controls/model.ts";

const editingKeys = ["enter", "tab", "backspace", "delete-word"];

const anywhere = new Map<string, Intent>([
  ["ctrl+u", { type: "course" }],
  ["ctrl+b", { type: "shelf" }],
  ["ctrl+f", { type: "shelf" }],
  ["ctrl+r", { type: "again" }],
  ["ctrl+o", { type: "options" }],
  ["f3", { type: "options" }],
  ["ctrl+p", { type: "practise" }],
  ["f4", { type: "practise" }],
  ["ctrl+d", { type: "drill" }],
]);

const inBook = new Map<string, Intent>([
  ["left", { type: "turn", to: "previous" }],
  ["pageup", { type: "turn", to: "previous" }],
  ["right", { type: "turn", to: "next" }],
  ["pagedown", { type: "turn", to: "next" }],
  ["up", { type: "chapters" }],
  ["down", { type: "chapters" }],
]);

const amongModes = new Map<string, Intent>([
  ["left", { type: "step", through: "modes", by: -1 }],
  ["right", { type: "step", through: "modes", by: 1 }],
  ["up", { type: "step", through: "lengths", by: 1 }],
  ["down", { type: "step", through: "lengths", by: -1 }],
]);

export function intentOf({ name, text }: Key, model: Model): Intent | undefined {
  if (text !== undefined) return { type: "key", key: name };
  const { book, results, round } = model;
  if (name === "tab" && (results || !round.options.code)) return { type: "new" };
  if (editingKeys.includes(name)) return { type: "key", key: name };
  if (name.startsWith("alt+")) return { type: "alt", key: name.slice("alt+".length) };
  return anywhere.get(name) ?? (book ? inBook : amongModes).get(name);
}

const again: KeyHint = ["Ctrl+R", "again"];
const quit: KeyHint = ["Ctrl+Q", "quit"];
const mapHints: KeyHint[] = [
  ["←↑↓→", "choose"],
  ["Enter", "open"],
  ["Ctrl+U", "close"],
];

export function hintsFor(model: Model, commands: readonly Command<Intent>[]): KeyHint[] {
  const { map, modes, results } = model;
  if (commands.length === 0) return [];
  if (map) return mapHints;
  const offers = (type: Intent["type"]) => commands.some(({ intent }) => intent.type === type);
  const keys: KeyHint[] = [];
  if (offers("turn")) keys.push(["←→", "passage"]);
  if (offers("chapters")) keys.push(["↑↓", "chapters"]);
  if (offers("turn")) keys.push(["Ctrl+F", "books"]);
  if (!results) {
    if (modes && modes.kind !== "own") keys.push(["←→", "mode"]);
    return [...keys, ["Ctrl+N", "new"], again, quit];
  }
  if (results.verdict) {
    return [
      ["Enter", results.verdict.passed ? "go on" : "try again"],
      ["Ctrl+U", "map"],
      again,
      quit,
    ];
  }
  keys.push(["Enter", "new"], again);
  if (results.findings?.missedWords.length) keys.push(["Ctrl+P", "practise missed"]);
  return [...keys, quit, ["Ctrl+O", "options"]];
}
