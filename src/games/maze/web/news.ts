// What a tick sounds like, and what a screen reader is told of it.

import { useEffect } from "preact/hooks";
import { announce } from "../../../ui/web/live-region.tsx";
import { playSound, type Sound } from "../../../ui/web/sound.ts";
import { sentence } from "../lines.ts";
import type { Model } from "../model.ts";
import type { MazeEvent } from "../rules/types.ts";
import { spoken, surroundings } from "../spoken.ts";

/** The first of these that has happened is heard. */
const sounds: readonly (readonly [MazeEvent["type"], Sound])[] = [
  ["caught", "lose"],
  ["cleared", "win"],
  ["extra-life", "win"],
  ["defeated", "good"],
  ["potion", "good"],
  ["coin", "good"],
  ["potion-fading", "bad"],
  ["dot", "tap"],
];

/** Step by step there is time to hear all that is near. Otherwise only the highlights are told. */
function sentencesOf(model: Model): string[] {
  const { options, hold, latest } = model;
  if (options.steps) return hold ? surroundings(model) : spoken.after(model, latest);
  if (hold === "start") return ["To play with a screen reader, choose Step by step."];
  return latest.flatMap(sentence);
}

export function useNews(model: Model): void {
  useEffect(() => {
    const text = sentencesOf(model).join(" ");
    if (text) announce(text);
    const heard = sounds.find(([wanted]) => model.latest.some(({ type }) => type === wanted));
    if (heard) playSound(heard[1]);
  }, [model.latest]);
}
