import { forecast, type Forecast } from "./forecast";
import type { Matchup } from "./matchup";

export type Report = { progress: number } | { forecast: Forecast };

function report(message: Report): void {
  self.postMessage(message);
}

self.addEventListener("message", ({ data }: MessageEvent<Matchup>): void => {
  report({ forecast: forecast(data, (progress) => report({ progress })) });
});
