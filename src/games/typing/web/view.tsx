import { useState } from "preact/hooks";
import type { WebView } from "../../../ui/web/game-view.ts";
import type { Intent } from "../controls/intent.ts";
import type { Model } from "../controls/model.ts";
import { leastAccuracy } from "../course/passing.ts";
import { help } from "../help.ts";
import type { TypingStatistics } from "../statistics/statistics.ts";
import { withBookDialogs } from "./books/dialogs.tsx";
import { sharedPart } from "./books/shared-part.ts";
import { CoursePath } from "./course/course-path.tsx";
import { PosturePage } from "./course/posture.tsx";
import { RoomOptions } from "./options/room-options.tsx";
import type { Props } from "./props.ts";
import { ResultsPage } from "./results/results-page.tsx";
import { RoundPage } from "./round/round-page.tsx";
import { Statistics } from "./statistics/statistics.tsx";

function Board(given: Props) {
  const props = { ...given, send: withBookDialogs(given) };
  const { map, results, beginner, round } = props.model;
  const { lesson } = round.options;
  const [isSeated, setSeated] = useState(false);
  if (map && lesson) return <CoursePath {...props} map={map} lesson={lesson} />;
  if (results) return <ResultsPage {...props} results={results} />;
  if (beginner && !isSeated) return <PosturePage {...props} begin={() => setSeated(true)} />;
  return <RoundPage {...props} />;
}

export const view: WebView<Model, Intent, TypingStatistics> = {
  Board,
  RoomOptions,
  Statistics,
  chartsResults: true,
  help: help.with(
    1,
    `In the course, one try at the goal's speed with ${leastAccuracy}% of the keys right passes a lesson. The drawn keyboard lights the next key and its finger. In a book, your place is kept after every passage.`,
  ),
  keys: [
    ["Tab, Enter", "new text"],
    ["Ctrl+Backspace", "delete a word (Option+Delete on a Mac)"],
    ["Enter", "after a round: the next one"],
  ],
  place: ({ place }) => place,
  part: sharedPart,
};
