// The runtime, fetched once for two users: the page reads cells with it, and a worker runs them.
export { outlineOf } from "../../runtime/outline.js";
export { serve } from "./serve.js";
