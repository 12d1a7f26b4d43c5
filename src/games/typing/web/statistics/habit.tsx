import { localDate } from "../../../../text/calendar.ts";
import { count } from "../../../../text/phrases.ts";
import { Calendar } from "../../../../ui/web/calendar.tsx";
import { type Habit, meets } from "../../statistics/habit.ts";

export function timeToWords(minutes: number): string {
  if (minutes >= 120) return count(Math.floor(minutes / 60), "hour");
  const seconds = Math.round(minutes * 60);
  return seconds < 60 && seconds > 0
    ? count(seconds, "second")
    : count(Math.floor(seconds / 60), "minute");
}

function GoalRing({ today, goal }: Habit) {
  const share = Math.min(1, today / goal);
  return (
    <svg class="typing-goal-ring" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx={20} cy={20} r={17} />
      {share > 0 && (
        <circle cx={20} cy={20} r={17} pathLength={1} stroke-dasharray={`${share} 1`} />
      )}
      <text x={20} y={20}>
        {meets(today, goal) ? "✓" : `${Math.floor(100 * share)}%`}
      </text>
    </svg>
  );
}

export function HabitCard({ habit }: { habit: Habit }) {
  const { goal, today, streak, minutes, now } = habit;
  const isMet = (typed: number) => goal > 0 && meets(typed, goal);
  const inARow = streak > 0 ? `, ${streak} in a row${goal > 0 ? " at the goal" : ""}` : "";
  return (
    <section class="card stack">
      <div class="typing-goal">
        {goal > 0 && <GoalRing {...habit} />}
        <div>
          <h2>{isMet(today) ? "Today's goal is met" : "Today's typing"}</h2>
          <p>
            {timeToWords(today)}
            {goal > 0 && `, with a goal of ${count(goal, "minute")}`}
          </p>
          <p class="quiet small">
            {count(minutes.size, "day")} practised{inARow}. The goal is set in typing's options.
          </p>
        </div>
      </div>
      <Calendar
        today={localDate(now)}
        days={minutes}
        full={goal}
        describe={(typed) => timeToWords(typed) + (isMet(typed) ? ", goal met" : "")}
      />
    </section>
  );
}
