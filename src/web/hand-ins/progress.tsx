import type { PupilProgress, Standing } from "../../classroom/homework/weeks.ts";
import { Chart, type Series } from "../../ui/web/chart.tsx";

interface ChartProps {
  readonly titles: readonly string[];
  readonly progress: PupilProgress;
}

export function ProgressChart({ titles, progress: { name, standings } }: ChartProps) {
  const values = (figure: keyof Standing) => standings.map((standing) => standing?.[figure]);
  const series: Series[] = [
    { name: "Marks, %", kind: "bars", values: values("percent") },
    { name: "Words a minute", kind: "line", colour: "var(--blue)", values: values("speed") },
  ];
  return (
    <Chart
      title={`${name}, from one homework to the next`}
      labels={titles}
      series={series.filter((each) => each.values.some((value) => value !== undefined))}
    />
  );
}

function Change({ standings }: PupilProgress) {
  const speeds = standings.flatMap((standing) => standing?.speed ?? []);
  const [first, last] = [speeds[0], speeds.at(-1)];
  if (first === undefined || last === undefined || speeds.length < 2) return null;
  const gain = last - first;
  return (
    <b class={gain > 0 ? "gained" : "quiet"}>
      {gain > 0 ? `+${gain}` : String(gain).replace("-", "−")} wpm
    </b>
  );
}

function StandingCell({ standing }: { standing: Standing | undefined }) {
  if (!standing) return <td class="quiet small">no mark</td>;
  const { percent, speed, accuracy } = standing;
  return (
    <td>
      <div class="share" style={{ "--share": `${percent}%` }}>
        <b>{percent}%</b>
      </div>
      {speed !== undefined && (
        <span class="quiet small">
          {speed} wpm, {accuracy}% right
        </span>
      )}
    </td>
  );
}

interface TableProps {
  readonly titles: readonly string[];
  readonly pupils: readonly PupilProgress[];
  open(pupil: PupilProgress): void;
}

/** Pupils by weeks. */
export function ProgressTable({ titles, pupils, open }: TableProps) {
  return (
    <section class="card stack" aria-labelledby="progress">
      <h2 id="progress">Progress</h2>
      <div class="grade-scroll">
        <table class="table grade-grid progress-table" aria-label="Each pupil’s progress">
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              {titles.map((title, at) => (
                <th key={at} scope="col" dir="auto">
                  {title}
                </th>
              ))}
              <th scope="col">Speed gained</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={`${pupil.name} ${pupil.handedIn}`}>
                <th scope="row">
                  <button type="button" class="grade-name" onClick={() => open(pupil)}>
                    <bdi>{pupil.name}</bdi>
                  </button>
                </th>
                {pupil.standings.map((standing, at) => (
                  <StandingCell key={at} standing={standing} />
                ))}
                <td>
                  <Change {...pupil} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
