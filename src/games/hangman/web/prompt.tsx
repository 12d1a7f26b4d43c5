// How a spelling test gives its word: by a voice, or else by a glimpse.
import { Eye, Speech, Volume2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { graphemes } from "../../../text/graphemes.ts";
import { Button } from "../../../ui/web/button.tsx";
import { showDialog } from "../../../ui/web/dialog.tsx";
import { Select } from "../../../ui/web/fields.tsx";
import { Penguin } from "../../../ui/web/penguin.tsx";
import type { Dictation, SpellingModel } from "../controls/model.ts";
import { Tiles } from "./tiles.tsx";
import { chosenVoice, dictate, localVoices, stopSpeaking, voiceFor } from "./voice.ts";

function VoiceChoice({ dictation, close }: { dictation: Dictation; close(): void }) {
  const local = localVoices() ?? [];
  const options = local.map(({ name }) => ({ value: name, label: name }));
  return (
    <>
      <Select
        label="Who reads the words"
        note="These voices are on this device, so no word is sent anywhere."
        options={[{ value: "", label: "Nobody: show each word" }, ...options]}
        value={voiceFor(dictation, local)?.name ?? ""}
        onChange={(name) => {
          chosenVoice.value = name;
        }}
      />
      <Button look="primary" onClick={close}>
        Done
      </Button>
    </>
  );
}

export function VoiceButton({ dictation }: { dictation: Dictation }) {
  if (!localVoices()?.length) return null;
  const show = () =>
    showDialog("Voice", (close) => <VoiceChoice dictation={dictation} close={() => close()} />);
  return (
    <Button icon={Speech} onClick={show}>
      Voice
    </Button>
  );
}

interface PromptProps {
  readonly model: SpellingModel;
  readonly dictation: Dictation;
  readonly watched: boolean;
  look(): void;
}

export function Prompt({ model: { view, glimpse }, dictation, watched, look }: PromptProps) {
  const local = watched ? [] : localVoices();
  const voice = local && voiceFor(dictation, local);
  useEffect(() => {
    if (!local || watched) return undefined;
    if (voice) dictate(dictation, voice);
    else look();
    return voice && stopSpeaking;
  }, [voice?.name, local === undefined]);

  if (local && !voice && glimpse !== undefined) {
    const tiles = graphemes(glimpse).map((text) => ({ text, kind: "found" }));
    return (
      <div class="hangman-prompt glimpse">
        <p class="unseen" role="alert">
          Spell: {glimpse}
        </p>
        <Tiles tiles={tiles} label="The word to spell" view={view} />
        <i class="hangman-timer" />
      </div>
    );
  }
  return (
    <div class="hangman-prompt">
      <svg viewBox="-55 -100 110 108" aria-hidden="true">
        <Penguin mood="calm" />
      </svg>
      {voice && (
        <Button large icon={Volume2} onClick={() => dictate(dictation, voice)}>
          Hear the word
        </Button>
      )}
      {local && !voice && (
        <Button large icon={Eye} onClick={look}>
          Look again
        </Button>
      )}
    </div>
  );
}
