import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { announce } from "./live-region.tsx";

/** A text to pass on. It stays selected, so that it can be copied by hand where the browser refuses. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();
  const copied = outcome?.text === text ? outcome.copied : undefined;

  function copy(): void {
    field.current?.focus();
    field.current?.select();
    // A page from a plain HTTP host has no `navigator.clipboard`, so this is the old way.
    const copied = document.execCommand("copy");
    setOutcome({ text, copied });
    announce(copied ? "Copied." : "It is selected, for you to copy.");
  }

  return (
    <div class="stack choices">
      <textarea
        ref={field}
        class="input small"
        readOnly
        rows={Math.min(8, text.split("\n").length + 1)}
        aria-label={label}
        value={text}
      />
      <Button look="primary" icon={copied ? Check : Copy} onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </Button>
      {copied === false && (
        <p class="small">This browser would not copy it. It is selected for you.</p>
      )}
    </div>
  );
}
