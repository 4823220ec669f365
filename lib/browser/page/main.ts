// The one script that every page loads. It fetches the others when the reader asks for them.
import { loadPart, page } from "../parts.js";
<<<<<<< HEAD
import type * as Search from "../search/main.js";
import { recall } from "../storage.js";
import type * as Workbench from "../workbench/main.js";
=======
import type { openSearch } from "../search/main.js";
import { startCells } from "./cells.js";
>>>>>>> af04fda (Make a reader's work one state, and lose none of it)
import { ChartElement } from "./chart-element.js";
import { showProgress } from "./progress.js";
import { closeMenu, fitFrame, focusScrollers, followReading } from "./reading.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { complain } from "./toast.js";
import { WidgetElement } from "./widget-element.js";

<<<<<<< HEAD
function complain({ message }: Error): void {
  const notice = Object.assign(document.createElement("p"), {
    className: "dock",
    role: "alert",
    textContent: message,
  });
  document.body.append(notice);
  setTimeout(() => notice.remove(), 6000);
}

/** The editor and the runtime are fetched side by side, since the first Run needs them all. */
function withWorkbench(act: (workbench: typeof Workbench) => void): void {
  const [workbench] = ["workbench", "worker", "modules"].map((name) =>
    loadPart<typeof Workbench>(name).catch(complain),
  );
  workbench.then((loaded) => loaded && act(loaded));
}

function withSearch(act: (search: typeof Search) => void): void {
  loadPart<typeof Search>("search").then(act).catch(complain);
}

const cellOf = (element: Element): string =>
  element.closest<HTMLElement>("[data-cell]")?.dataset.cell ?? "";

=======
>>>>>>> af04fda (Make a reader's work one state, and lose none of it)
const ACTIONS: Record<string, (button: Element) => void> = {
  theme: switchTheme,
  search: () => withSearch((search) => search.openSearch()),
  explore: (button) =>
    button.closest("figure")?.querySelector<ChartElement>("playproof-chart")?.explore(),
};

function onClick({ target }: MouseEvent): void {
  const button = (target as Element).closest<HTMLElement>("[data-action]");
  if (button) ACTIONS[button.dataset.action ?? ""]?.(button);
}

document.documentElement.classList.add("js");
restoreTheme();
customElements.define("playproof-widget", WidgetElement);
customElements.define("playproof-chart", ChartElement);
addEventListener("message", fitFrame);
addEventListener("click", onClick);
addEventListener("click", closeMenu);
addEventListener("keydown", closeMenu);
for (const moment of ["pageshow", "storage"]) addEventListener(moment, showProgress);
for (const moment of ["load", "resize", "toggle"]) addEventListener(moment, focusScrollers, true);
addEventListener("DOMContentLoaded", () => {
  followReading();
  showProgress();
<<<<<<< HEAD
  openEdits();
  if (location.search.startsWith("?find=")) withSearch((search) => search.arrive());
=======
>>>>>>> af04fda (Make a reader's work one state, and lose none of it)
});
if (page.parts.workbench) startCells();
