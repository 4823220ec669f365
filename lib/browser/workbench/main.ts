// Editing and running cells. Fetched when the reader first asks for either.
export * as codemirror from "./codemirror.js";
export { Workbench } from "./workbench.js";
