import { CircleHelp, ListChecks, Pause, RefreshCw, Target } from "lucide-preact";
import type { TaskWording } from "../../contract/task.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { Confetti } from "../../ui/web/confetti.tsx";
import { useKeys } from "../../ui/web/keys.tsx";
import type { Round } from "../../ui/web/round.ts";
import { showHelp, showPause } from "../play/round-dialogs.tsx";
import {
  LiveBoard,
  type RoundProps,
  usePauseOnBlur,
  useRoundDriver,
} from "../play/round-screen.tsx";
import { Screen } from "../shell/screen.tsx";
import { soundAction } from "../shell/sound-action.ts";
import { usePage } from "../shell/use-page.ts";

export interface TaskFraming {
  /** `Task 2 of 5`. */
  readonly title: string;
  readonly wording: TaskWording;
  back(): void;
}

export function backAction(back: () => void) {
  return { label: "My tasks", icon: ListChecks, run: back };
}

/** A round of a task: the game's own board, with no option that could change it. */
export function TaskRound({ title, wording, back, ...props }: RoundProps & TaskFraming) {
  const { session, view, play, turn } = props;
  const page = usePage();
  const driver = useRoundDriver(props);
  const { over, standing, celebrates } = driver.model();
  const isSeries = wording.rounds !== undefined;
  const isComplete = session.set?.isComplete === true;
  const startAnother = () => driver.send({ type: "new" });
  const leave = async () => (await page.mayLeave()) && back();
  const help = () => showHelp(capitalised(play.game), view.help ?? session.game.help, view.keys);

  usePauseOnBlur(driver);
  useKeys((key) => {
    if (key === "Escape" && !over) showPause();
    else if (key === "F1" || key === "Ctrl+h") help();
    else if (key === "Ctrl+g" && !isSeries) startAnother();
    else return false;
    return true;
  });

  const retry = isSeries ? undefined : "Try again";
  const round: Round = {
    flags: session.flags,
    standing,
    set: { again: isComplete ? "Back to my tasks" : retry },
    startAnother,
    showOptions() {},
    share: async () => {},
    pause: showPause,
    afterwards: !isComplete && (
      <Button icon={ListChecks} onClick={back}>
        My tasks
      </Button>
    ),
  };
  const actions = [
    ...(driver.controller.timed ? [{ label: "Pause", icon: Pause, run: showPause }] : []),
    ...(isSeries || over ? [] : [{ label: "Start again", icon: RefreshCw, run: startAnother }]),
    soundAction(),
    { label: "How to play", icon: CircleHelp, run: help },
  ];
  const model = driver.controller.game.model();
  // A lesson states its own goal.
  const showsGoal = session.flags.lesson === undefined && !over;
  return (
    <Screen title={title} accent={play.game} actions={actions} back={backAction(leave)} fill>
      {showsGoal && (
        <p class="task-goal quiet small">
          <Target size="1.2em" /> {wording.goal}
        </p>
      )}
      <div class="play">
        <div class="board">
          <LiveBoard key={turn} {...{ view, driver, model, round }} />
        </div>
      </div>
      {celebrates && <Confetti />}
    </Screen>
  );
}
