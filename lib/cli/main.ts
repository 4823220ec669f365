import { reasonOf } from "../notebook/system-error.js";
import { dispatch } from "./dispatch.js";

// A closed pipe, as in `playproof dealer 9 | head`, is the reader's choice and no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`standard output: cannot write it: ${reasonOf(error)}`);
  process.exit(1);
});
await dispatch(process.argv.slice(2));
