import {
  Apple,
  Blocks,
  BriefcaseBusiness,
  Code,
  Earth,
  House,
  type LucideIcon,
  Music,
  NotebookPen,
  PawPrint,
  Quote,
  Rocket,
  Shuffle,
  Trees,
  Volleyball,
} from "lucide-preact";
import type { FlagValues } from "../../../contract/flags.ts";
import { Button } from "../../../ui/web/button.tsx";
import { showDialog } from "../../../ui/web/dialog.tsx";
import type { Category } from "../rules/choices.ts";
import { topicNames } from "./topic-names.ts";

export interface Topic {
  readonly label: string;
  readonly icon: LucideIcon;
  /** The flags that choose it. */
  readonly flags: FlagValues;
}

const categories: Record<Category, readonly [label: string, icon: LucideIcon]> = {
  children: [topicNames.children, Blocks],
  animals: ["Animals", PawPrint],
  food: ["Food", Apple],
  home: ["Home", House],
  nature: ["Nature", Trees],
  sports: ["Sports", Volleyball],
  space: ["Space", Rocket],
  music: ["Music", Music],
  jobs: ["Jobs", BriefcaseBusiness],
  countries: ["Countries", Earth],
  phrases: ["Phrases", Quote],
  programming: [topicNames.programming, Code],
};

/** A whole language is too long for a quiz or a test. */
const anyWord: Topic = {
  label: "Any word",
  icon: Shuffle,
  flags: { category: undefined, words: undefined, quiz: undefined, spell: undefined },
};

export const ownList: Topic = { label: "My list", icon: NotebookPen, flags: {} };

export const topics: readonly Topic[] = [
  ...Object.entries(categories).map(([category, [label, icon]]) => ({
    label,
    icon,
    flags: { category, words: undefined },
  })),
  anyWord,
];

export function topicOf({ category, words }: FlagValues): Topic {
  if (words !== undefined) return ownList;
  return topics.find(({ flags }) => flags.category === category) ?? anyWord;
}

export function chooseTopic(current: Topic): Promise<Topic | undefined> {
  const content = (close: (topic: Topic) => void) => (
    <div class="hangman-topics">
      {topics.map((topic) => (
        <Button
          key={topic.label}
          icon={topic.icon}
          aria-pressed={topic === current}
          onClick={() => close(topic)}
        >
          {topic.label}
        </Button>
      ))}
    </div>
  );
  return showDialog<Topic>("Choose your words", content, { wide: true });
}
