import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Runs `main` if this module is the one that Node was started on, and prints its result or its error. */
export async function command(moduleUrl: string, main: (args: string[]) => Promise<string>): Promise<void> {
  const [, script, ...args] = process.argv;
  if (!script || realpathSync(script) !== fileURLToPath(moduleUrl)) return;
  try {
    console.log(await main(args));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
