// The process in which one notebook's cells run on the real tslab.
import { setScreen } from "../display/show.js";
import { emit, runJob } from "../execute/supervised.js";
import { printErrorsPlainly } from "../runtime/plain-messages.js";
// Loaded before tslab starts, so that it does not take this for a live kernel and inline widgets.
import "./display.js";
import { failureOn, thrownBy } from "./failure.js";
import { type Outcome, sendDisplay, startExecutor } from "./tslab.js";

delete process.env.FORCE_COLOR;
// A throw is placed by the outermost frame of its stack.
Error.stackTraceLimit = 200;

await runJob(({ language }) => {
  const execute = startExecutor(language === "javascript", emit);
  setScreen(sendDisplay);
  printErrorsPlainly();
  const ran: { source: string; outcome: Outcome }[] = [];
  let interrupt = (_: unknown): void => {};
  return {
    interrupt: (thrown) => interrupt(thrown),
    explain: (thrown, run) => thrownBy(thrown, ran[run].source, ran[run].outcome),
    async run(source) {
      const outcome = await new Promise<Outcome>((resolve) => {
        interrupt = (thrown) => resolve({ caught: { thrown } });
        // One more turn of the event loop, so that a rejection nobody awaited is blamed on this cell.
        execute(source).then((done) => setTimeout(resolve, 0, done), interrupt);
      });
      ran.push({ source, outcome });
      return failureOn(outcome, source);
    },
  };
});
