import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";

function GridPicture() {
  const marks = ["✓✓✗✓", "✓✓✓✓", "✓✗✓✓"];
  return marks.flatMap((row, y) => [
    <path
      key={y}
      d={`M26 ${26 + y * 29}h${[34, 26, 38][y]}`}
      stroke="var(--edge)"
      stroke-width="7"
    />,
    ...[...row].map((mark, x) => (
      <g
        key={`${x} ${y}`}
        transform={`translate(${76 + x * 28} ${14 + y * 29})`}
        stroke={mark === "✓" ? "var(--good)" : "var(--bad)"}
      >
        <rect width="24" height="24" rx="7" fill="var(--card)" stroke="none" />
        <path d={mark === "✓" ? "m7 12.5 3.5 3.5 6.5-8" : "m8 8 8 8m0-8-8 8"} />
      </g>
    )),
  ]);
}

function MachinePicture() {
  return (
    <>
      <circle cx="60" cy="62" r="21" fill="var(--card)" />
      <circle cx="150" cy="62" r="21" fill="var(--coin)" />
      <circle cx="150" cy="62" r="15" />
      <path d="M16 62h21m-7-6 7 6-7 6M78 49q27-18 53-1m-3-8 3 8-9 1M132 75q-27 18-53 1m3 8-3-8 9-1M141 42c-12-30 30-30 18-1m7-5-7 5-1-9" />
    </>
  );
}

const jobs = [
  {
    href: "#mark",
    title: "Mark a class",
    about:
      "Give it the download from Canvas or Moodle and your key. Get the grade book back, with a counterexample for each wrong machine.",
    Picture: GridPicture,
  },
  {
    href: "#machine",
    title: "Show a machine",
    about:
      "Draw an automaton, step through a string on the projector, and convert it with the working shown. Save it as the key to a question.",
    Picture: MachinePicture,
  },
];

export const route: Route = () => ({
  view: (
    <Screen title="For teachers" accent="teachers">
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
    </Screen>
  ),
});
