import type { SharedPart } from "../../../../ui/web/game-view.ts";
import type { Model } from "../../controls/model.ts";

const extents = {
  text: "this text",
  chapter: "this chapter",
  stretch: "the pages from this passage on",
};

/** A whole book would not fit in a link. */
export function sharedPart({ book }: Model): SharedPart | undefined {
  const part = book?.part();
  return (
    part && {
      note: `Whoever opens it gets ${extents[part.extent]}, with your options, on a shelf of their own.`,
      flag: "file",
      ending: ".html",
      text: part.html,
      flags: { chapter: undefined, from: undefined },
    }
  );
}
