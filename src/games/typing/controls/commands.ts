import type { Command } from "../../../contract/controller.ts";
import type { Results } from "../results/results.ts";
import type { Intent } from "./intent.ts";
import type { Model } from "./model.ts";

const again: Command<Intent> = { label: "Same text again", intent: { type: "again" } };

function afterRound({ verdict, findings, coaching }: Results, inBook: boolean): Command<Intent>[] {
  const onward = (label: string) => ({ label, intent: { type: "new" } as const, primary: true });
  if (verdict) {
    const map: Command<Intent> = { label: "All lessons", intent: { type: "course" } };
    return [onward(verdict.passed ? "Next lesson" : "Try again"), again, map];
  }
  const commands = [onward(inBook ? "Next passage" : "Next round"), again];
  if (findings && findings.missedWords.length + findings.slowWords.length > 0) {
    const label =
      findings.missedWords.length > 0 ? "Practise missed and slow" : "Practise slow keys";
    commands.push({ label, intent: { type: "practise", slow: true } });
  }
  if (coaching?.weak.length) commands.push({ label: "Drill weak keys", intent: { type: "drill" } });
  return commands;
}

/** The rounds that can follow this one. `turns` says that another passage of a book can be chosen. */
export function commandsFor({ map, results, book }: Model, turns: boolean): Command<Intent>[] {
  if (map) return [{ label: "Continue", intent: { type: "close-map" }, primary: true }];
  const commands: Command<Intent>[] = results
    ? afterRound(results, book !== undefined)
    : [{ label: book ? "Skip passage" : "New text", intent: { type: "new" } }, again];
  if (!turns) return commands;
  commands.push({ label: "Previous passage", intent: { type: "turn", to: "previous" } });
  if (book?.hasChapters) commands.push({ label: "Chapters", intent: { type: "chapters" } });
  return commands;
}
