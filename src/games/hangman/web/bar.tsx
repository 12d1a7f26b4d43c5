import { ListPlus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/web/button.tsx";
import { type Round, useRound } from "../../../ui/web/round.ts";
import { editList } from "./list-editor.tsx";
import { chooseTopic, topicOf } from "./topics.tsx";

function Choices({ round }: { round: Round }) {
  const topic = topicOf(round.flags);

  async function changeTopic(): Promise<void> {
    const chosen = await chooseTopic(topic);
    if (chosen) round.startAnother({ ...chosen.flags, length: undefined, "two-player": undefined });
  }

  async function playList(): Promise<void> {
    const flags = await editList(round.share);
    if (flags) round.startAnother(flags);
  }

  return (
    <>
      <Button icon={topic.icon} aria-label={`Words: ${topic.label}`} onClick={changeTopic}>
        <span>{topic.label}</span>
      </Button>
      <Button icon={ListPlus} aria-label="Word lists" onClick={playList}>
        <span>Word lists</span>
      </Button>
    </>
  );
}

/** The commonest choices, and the round's own buttons. */
export function Bar({ children }: { children: ComponentChildren }) {
  const round = useRound();
  return (
    <div class="hangman-bar">
      {round && !round.set && <Choices round={round} />}
      <div>{children}</div>
    </div>
  );
}
