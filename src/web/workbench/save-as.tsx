import { Download } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { attempt } from "../../app/workbench/outcome.ts";
import { fileNameOf, forms } from "../../app/workbench/printing.ts";
import type { Worksheet } from "../../app/workbench/worksheet.ts";
import { InputError } from "../../engine/input-error.ts";
import { Button } from "../../ui/web/button.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { Fold, OptionBar } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { download } from "../../ui/web/transfer.ts";
import { usePage } from "../shell/use-page.ts";

/** Safari makes no larger canvas. */
const mostPixels = 16_000_000;
const longestSide = 16_000;
const longestCopied = 200_000;
const options = forms.map((form) => ({ value: form, label: form.label }));

function addressOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = addressOf(svg);
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    3,
    Math.sqrt(mostPixels / (width * height)),
    longestSide / Math.max(width, height),
  );
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new InputError("This browser could not make the picture. Save it as SVG.");
  return png;
}

export function SaveAs({ sheet }: { sheet: Worksheet }) {
  const page = usePage();
  const [form, setForm] = useState(forms[0]);
  const { value: text, fault } = useMemo(() => attempt(() => form.text(sheet)), [form, sheet]);
  const isPicture = form.ending === ".png" || form.ending === ".svg";

  async function save(text: string): Promise<void> {
    download(fileNameOf(sheet, form), [form.ending === ".png" ? await pngOf(text) : text]);
  }

  return (
    <>
      <OptionBar
        label="Form"
        hideLabel
        note={form.note}
        options={options}
        value={form}
        onChange={setForm}
      />
      {text === undefined ? (
        <Message tone="error">{fault}</Message>
      ) : (
        <>
          {isPicture && (
            <img
              class="saved-picture"
              alt="The diagram, as it will be saved"
              src={addressOf(text)}
            />
          )}
          <Button
            look="primary"
            icon={Download}
            onClick={() => page.attempt("That cannot be saved", () => save(text))}
          >
            Download {fileNameOf(sheet, form)}
          </Button>
          {!isPicture && text.length <= longestCopied && (
            <Fold label="Show the text, to copy it">
              <CopyField label="The text" text={text} />
            </Fold>
          )}
        </>
      )}
    </>
  );
}
