import type { TypingStatistics } from "../../statistics/statistics.ts";
import { HabitCard } from "./habit.tsx";
import { HeatMapCard } from "./heat-map.tsx";
import { KeyTrendsCard } from "./key-trends.tsx";
import { ModeTrendsCard } from "./mode-trends.tsx";

export function Statistics({ found }: { found: TypingStatistics }) {
  return (
    <>
      {found.modes.length > 0 && <ModeTrendsCard modes={found.modes} />}
      <HeatMapCard {...found} />
      <KeyTrendsCard {...found} />
      <HabitCard habit={found.habit} />
    </>
  );
}
