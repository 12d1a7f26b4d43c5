import { Parser } from "htmlparser2";
import type { Files } from "../../../../contract/files.ts";
import { InputError } from "../../../../engine/input-error.ts";
import { grouped } from "../../../../text/phrases.ts";

export type Attributes = Readonly<Record<string, string>>;

export type GiveWay = Files["giveWay"];

export interface MarkupVisitor {
  open(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  /** Called for every tag that was opened, also where the file leaves it open. */
  close?(tag: string): void;
}

const deepestNesting = 1000;

/** In characters. */
const sliceLength = 200_000;

function parserFor(name: string, visitor: MarkupVisitor, xml: boolean): Parser {
  let depth = 0;
  const local = (tag: string) => tag.slice(tag.indexOf(":") + 1);
  return new Parser(
    {
      onopentag(tag, attributes) {
        depth += 1;
        if (depth > deepestNesting) {
          throw new InputError(
            `${name} nests its tags deeper than the limit of ${grouped(deepestNesting)}.`,
          );
        }
        visitor.open(local(tag), attributes);
      },
      ontext: (text) => visitor.text?.(text),
      onclosetag(tag) {
        depth -= 1;
        visitor.close?.(local(tag));
      },
    },
    { xmlMode: xml, lowerCaseTags: true, recognizeSelfClosing: true, recognizeCDATA: xml },
  );
}

/** In HTML these open raw text even when they close themselves, as XHTML lets them. */
function withoutEmptyRawTags(markup: string): string {
  return markup.replace(/<(?:title|script|style|textarea|iframe)\b[^<>]*\/>/gi, "");
}

/** Goes through HTML or XML, however ill-formed. Tags are in lower case, without a namespace. */
export function visitMarkup(
  markup: string,
  name: string,
  visitor: MarkupVisitor,
  xml = false,
): void {
  parserFor(name, visitor, xml).end(xml ? markup : withoutEmptyRawTags(markup));
}

/** The same for HTML that may be a whole book. A slice ends before a tag, and so cuts no text. */
export async function visitInSlices(
  markup: string,
  name: string,
  visitor: MarkupVisitor,
  giveWay: GiveWay,
): Promise<void> {
  const parser = parserFor(name, visitor, false);
  const html = withoutEmptyRawTags(markup);
  let start = 0;
  for (let end = html.indexOf("<", sliceLength); end > 0; ) {
    parser.write(html.slice(start, end));
    await giveWay();
    start = end;
    end = html.indexOf("<", start + sliceLength);
  }
  parser.end(html.slice(start));
}
