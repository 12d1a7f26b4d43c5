import { Target } from "lucide-preact";
import type { LessonGoal } from "../../controls/lesson-goal.ts";
import type { LessonOption } from "../../rules/teaching-options.ts";

/** What stands above a lesson's text: its name, the fingers, and the goal. */
export function LessonHeading({ lesson, goal }: { lesson: LessonOption; goal: LessonGoal }) {
  const { text, measured, gap, holding } = goal;
  return (
    <div class="lesson-heading">
      <h2>
        <span>
          Lesson {lesson.number} of {lesson.of}
        </span>{" "}
        <span>{lesson.title}</span>
      </h2>
      <p class="goal">
        <Target size="1.1em" />
        <span>Goal: {text}</span>
        {measured && (
          <b class={gap ? "short" : "met"}>
            {measured === "last try" && "last try "}
            {gap ?? "on target"}
          </b>
        )}
        {holding && gap && (
          <span>
            work on <kbd>{holding}</kbd>
          </span>
        )}
      </p>
      <p class="intro">{lesson.intro}</p>
    </div>
  );
}
