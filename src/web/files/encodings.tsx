import { useState } from "preact/hooks";
import { InputError } from "../../engine/input-error.ts";
import { decodeAs } from "../../text/encodings.ts";
import { printableLines } from "../../text/printable.ts";
import { Button } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";

const encodings = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "iso-8859-2": "Central European",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic",
  ibm866: "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  "iso-8859-15": "Western European",
  macintosh: "Western European",
  shift_jis: "Japanese",
  "euc-jp": "Japanese",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
  "utf-16le": "Unicode",
  "utf-16be": "Unicode",
};

/** In bytes. */
const sizes = { opening: 500, sample: 60, lead: 20, checked: 200_000 };

interface Reading {
  readonly encoding: string;
  readonly label: string;
  readonly opening: string;
  /** The first words that differ between encodings. */
  readonly sample: string;
}

function shown(bytes: Uint8Array, encoding: string): string {
  // The last character may have been cut in two.
  return printableLines(
    decodeAs(bytes, encoding)
      .replace(/\r\n?/g, "\n")
      .replace(/\ufffd+$/, ""),
  );
}

/** Those encodings in which the beginning is text at all. */
function readingsOf(bytes: Uint8Array): Reading[] {
  const differing = Math.max(0, bytes.findIndex((byte) => byte > 127 || byte === 0) - sizes.lead);
  const from = differing - (differing % 2);
  const checked = bytes.subarray(0, sizes.checked);
  return Object.entries(encodings)
    .filter(([encoding]) => checked.includes(0) === encoding.startsWith("utf-16"))
    .filter(([encoding]) => !/\0|\ufffd./s.test(decodeAs(checked, encoding)))
    .map(([encoding, label]) => ({
      encoding,
      label,
      opening: shown(bytes.subarray(0, sizes.opening), encoding),
      sample: shown(bytes.subarray(from, from + sizes.sample), encoding),
    }));
}

function Encodings({
  readings,
  done,
}: {
  readings: readonly Reading[];
  done(encoding: string): void;
}) {
  const [chosen, setChosen] = useState<Reading>();
  return (
    <>
      <p>This file does not say how its letters are stored. Choose the line that reads right.</p>
      <div class="encodings">
        <div class="encodings-list" role="radiogroup" aria-label="Encoding">
          {readings.map((reading) => (
            <label key={reading.encoding}>
              <input type="radio" name="encoding" onChange={() => setChosen(reading)} />
              <span>
                <b dir="auto">{reading.sample}</b>
                <span class="quiet small">
                  {reading.label} ({reading.encoding})
                </span>
              </span>
            </label>
          ))}
        </div>
        <p class="encodings-preview" dir="auto" role="status">
          {chosen?.opening ?? <span class="quiet">The text's beginning will show here.</span>}
        </p>
      </div>
      <Button look="primary" disabled={!chosen} onClick={() => chosen && done(chosen.encoding)}>
        Open it like this
      </Button>
    </>
  );
}

/** The text in the encoding that the user chooses. None is chosen for them. */
export async function askEncoding(bytes: Uint8Array, name: string): Promise<string | undefined> {
  const readings = readingsOf(bytes);
  if (readings.length === 0) throw new InputError(`${name} is not text.`);
  const encoding = await showDialog<string>(
    `Which letters does ${name} have?`,
    (done) => <Encodings readings={readings} done={done} />,
    { wide: true },
  );
  try {
    return encoding && decodeAs(bytes, encoding, true);
  } catch {
    throw new InputError(
      `Only a part of ${name} is in that encoding. Open it again, and choose another.`,
    );
  }
}
