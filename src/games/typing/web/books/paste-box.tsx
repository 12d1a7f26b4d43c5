import { useState } from "preact/hooks";
import { Button } from "../../../../ui/web/button.tsx";
import { Switch, TextArea, TextField } from "../../../../ui/web/fields.tsx";
import { isOnePassage } from "../../material/passage.ts";

export interface Pasted {
  readonly title: string;
  readonly text: string;
  readonly code: boolean;
}

const wordsInTitle = 5;

export function PasteBox({ done }: { done(pasted: Pasted): void }) {
  const [text, setText] = useState("");
  const [title, setTitle] = useState("");
  const [code, setCode] = useState(false);
  const firstWords = text.slice(0, 60).trim().split(/\s+/, wordsInTitle).join(" ");

  function submit(event: Event): void {
    event.preventDefault();
    done({ title: title.trim() || firstWords, text, code });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <TextArea
        label="Your text"
        rows={8}
        placeholder="Paste or write it here."
        value={text}
        onChange={setText}
      />
      {!isOnePassage(text) && (
        <TextField
          label="Title"
          note="A text of this length goes on your shelf, which keeps your place in it."
          placeholder={firstWords}
          maxLength={60}
          value={title}
          onChange={setTitle}
        />
      )}
      <Switch
        label="It is code"
        note="Its lines and indents are kept."
        value={code}
        onChange={setCode}
      />
      <Button type="submit" look="primary" disabled={!/\S/.test(text)}>
        Type it
      </Button>
    </form>
  );
}
