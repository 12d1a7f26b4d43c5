import { Armchair, Play, Star } from "lucide-preact";
import { sum } from "../../../../engine/numbers.ts";
import { Button, classes } from "../../../../ui/web/button.tsx";
import { showDialog } from "../../../../ui/web/dialog.tsx";
import type { LessonOption, MapEntry } from "../../rules/teaching-options.ts";
import type { Props } from "../props.ts";
import { PostureAdvice } from "./posture.tsx";
import { StarRow, starCount, starKinds } from "./stars.tsx";

interface PathProps extends Props {
  readonly map: readonly MapEntry[];
  readonly lesson: LessonOption;
}

/** Every lesson, stage by stage, with its stars. Any of them can be opened. */
export function CoursePath({ model, map, lesson, send }: PathProps) {
  const lessons = map.map((entry, index) => ({ ...entry, number: index + 1 }));
  const stages = [...new Set(map.map(({ stage }) => stage))];
  const passed = map.filter((entry) => entry.passed !== undefined).length;
  const showPosture = () =>
    showDialog("How to sit", () => <PostureAdvice keyboard={model.keyboard} />, { wide: true });

  function stop({ number, title, passed: speed, stars }: (typeof lessons)[number]) {
    return (
      <li key={number} class={classes(speed !== undefined && "passed")}>
        <button
          type="button"
          aria-current={number === lesson.number ? "step" : undefined}
          onClick={() => send({ type: "lesson", number })}
        >
          <span class="stone">
            <span class="unseen">Lesson </span>
            {number}
          </span>{" "}
          <b>{title}</b> <StarRow stars={stars} />
          {speed !== undefined && <span class="quiet small"> {Math.round(speed)} wpm</span>}
        </button>
      </li>
    );
  }

  function stage(name: string) {
    const own = lessons.filter((each) => each.stage === name);
    return (
      <div key={name} class="stage card" style={{ "--lessons": own.length }}>
        <h3>{name}</h3>
        <ol>{own.map(stop)}</ol>
      </div>
    );
  }

  return (
    <div class="typing course stack">
      <div class="card summary">
        <div>
          <h2>Your touch-typing course</h2>
          <progress max={map.length} value={passed} aria-label="Lessons passed" />
          <p class="row stars quiet">
            {passed} of {map.length} lessons passed
            <Star size="1.15em" class="earned" />
            {sum(map.map(({ stars }) => starCount(stars)))} of {starKinds.length * map.length} stars
          </p>
        </div>
        <div class="row">
          <Button look="primary" large icon={Play} onClick={() => send({ type: "close-map" })}>
            Start lesson {lesson.number}
          </Button>
          <Button look="plain" icon={Armchair} onClick={showPosture}>
            How to sit
          </Button>
        </div>
      </div>
      <div class="stages">{stages.map(stage)}</div>
    </div>
  );
}
