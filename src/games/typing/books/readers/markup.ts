import { Parser } from "htmlparser2";
import { InputError } from "../../../../engine/input-error.ts";
import { grouped } from "../../../../text/phrases.ts";

export type Attributes = Readonly<Record<string, string>>;

export interface MarkupVisitor {
  open(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  /** Called for every tag that was opened, also where the file leaves it open. */
  close?(tag: string): void;
}

const deepestNesting = 1000;

/** Goes through HTML or XML, however ill-formed. Tags are in lower case, without a namespace. */
export function visitMarkup(
  markup: string,
  name: string,
  visitor: MarkupVisitor,
  xml = false,
): void {
  let depth = 0;
  const local = (tag: string) => tag.slice(tag.indexOf(":") + 1);
  const parser = new Parser(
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
  // In HTML these open raw text even when they close themselves, as XHTML lets them.
  parser.end(
    xml ? markup : markup.replace(/<(?:title|script|style|textarea|iframe)\b[^<>]*\/>/gi, ""),
  );
}
