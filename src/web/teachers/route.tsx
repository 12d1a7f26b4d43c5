import { ChevronRight, FolderOpen } from "lucide-preact";
import { Plans } from "../../app/homework/plans.ts";
import { dayFrom, localDate } from "../../text/calendar.ts";
import { count } from "../../text/phrases.ts";
import { pickFiles } from "../../ui/web/transfer.ts";
import { GameEntry } from "../home/entry.tsx";
import { formatLink } from "../links/link.ts";
import { openFiles } from "../shell/drops.ts";
import type { Page, Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { GridPicture, MachinePicture, PapersPicture, TasksPicture } from "./pictures.tsx";

const jobs = [
  {
    href: "#assign",
    title: "Set homework",
    about:
      "Lessons, your own text, a spelling list, a game or a machine to draw. Pupils need only a link.",
    Picture: TasksPicture,
  },
  {
    href: "#hand-ins",
    title: "Mark homework",
    about:
      "Drop the hand-ins. See who did what, the hardest words and keys, and each pupil’s progress.",
    Picture: GridPicture,
  },
  {
    href: "#mark",
    title: "Mark machines",
    about:
      "For machines from JFLAP or elsewhere. Get the grade book back, with a counterexample for each wrong one.",
    Picture: PapersPicture,
  },
  {
    href: "#machine",
    title: "Show a machine",
    about:
      "Draw an automaton, step through a string on the projector, and convert it with the working shown.",
    Picture: MachinePicture,
  },
];

/** Plans join the teacher's own, and anything else is taken for hand-ins. */
async function takeFiles(page: Page, files: readonly File[]): Promise<void> {
  const { giveFiles, keepPlansAmong } = await import("../hand-ins/marker.ts");
  const { pickedFiles } = await import("../marking/handed.ts");
  const others = await keepPlansAmong(page, await pickedFiles(files));
  if (others.length === 0) return page.refresh();
  await giveFiles(page, others);
  await page.goTo({ command: "hand-ins", given: {} });
}

export const route: Route = async (page, _request, { store, platform }) => {
  const plans = await new Plans(store).list();
  const today = localDate(platform.clock.date());
  const open = async () => openFiles(page, await pickFiles({ multiple: true }));
  const actions = [{ label: "Open a plan", icon: FolderOpen, labelled: true, run: open }];
  const view = (
    <Screen title="For teachers" accent="teachers" actions={actions}>
      <p class="quiet">There are no accounts, and your students’ work stays on your computer.</p>
      <div class="teacher-jobs">
        {jobs.map(({ href, title, about, Picture }) => (
          <a key={href} class="card teacher-job" href={href}>
            <svg viewBox="0 0 210 110" aria-hidden="true">
              <Picture />
            </svg>
            <h2>{title}</h2>
            <p class="quiet">{about}</p>
          </a>
        ))}
      </div>
      {plans.length > 0 && (
        <section class="card stack" aria-labelledby="plans">
          <h2 id="plans">Your homework</h2>
          <ul class="entries">
            {plans.map(({ name, plan: { title, tasks }, isDraft, changedAt }) => (
              <GameEntry
                key={name}
                game={tasks[0]?.command ?? "teachers"}
                href={formatLink({ command: "assign", given: { plan: name } })}
                title={title}
                note={[
                  count(tasks.length, "task"),
                  isDraft ? "not given out yet" : "given out",
                  `changed ${dayFrom(today, localDate(changedAt))}`,
                ].join(" · ")}
              >
                <ChevronRight />
              </GameEntry>
            ))}
          </ul>
          <p class="quiet small">
            Hand-ins are marked by these plans, which only this browser has. They are in{" "}
            <a href="#files">your backup</a>.
          </p>
        </section>
      )}
    </Screen>
  );
  return { view, dropped: (files) => takeFiles(page, files) };
};
