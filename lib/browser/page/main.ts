// The one script that every page loads. It fetches the others when the reader asks for them.
import { loadPart, page } from "../parts.js";
import type * as Search from "../search/main.js";
import { recall } from "../storage.js";
import type * as Workbench from "../workbench/main.js";
import { ChartElement } from "./chart-element.js";
import { showProgress } from "./progress.js";
import { closeMenu, fitFrame, focusScrollers, followReading } from "./reading.js";
import { restoreTheme, switchTheme } from "./theme.js";
import { WidgetElement } from "./widget-element.js";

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

const ACTIONS: Record<string, (button: Element) => void> = {
  theme: switchTheme,
  search: () => withSearch((search) => search.openSearch()),
  explore: (button) =>
    button.closest("figure")?.querySelector<ChartElement>("playproof-chart")?.explore(),
  run: (button) => withWorkbench((workbench) => workbench.run(cellOf(button))),
  "run-all": () => withWorkbench((workbench) => workbench.runAll()),
};

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  const button = target.closest<HTMLElement>("[data-action]");
  if (button) ACTIONS[button.dataset.action ?? ""]?.(button);
  // Dragging over code selects it for copying, and only a plain click edits it.
  if (target.closest("[data-source]") && getSelection()?.isCollapsed) {
    const [cell, place] = [cellOf(target), { x: event.clientX, y: event.clientY }];
    withWorkbench((workbench) => workbench.edit(cell, place));
  }
}

function onFocus({ target }: FocusEvent): void {
  if (!(target instanceof Element && target.matches("[data-source]:focus-visible"))) return;
  const cell = cellOf(target);
  withWorkbench((workbench) => document.activeElement === target && workbench.edit(cell));
}

/** Shift+Enter works even before the editor has arrived. */
function onKey({ target, key, shiftKey }: KeyboardEvent): void {
  if (!(key === "Enter" && target instanceof Element && target.matches("[data-source]"))) return;
  const cell = cellOf(target);
  withWorkbench((workbench) => (shiftKey ? workbench.run(cell) : workbench.edit(cell)));
}

function openEdits(): void {
  const shared = location.hash.startsWith("#share=");
  if (page.cells.length > 0 && (shared || recall("edits").size > 0))
    withWorkbench((workbench) => workbench.openLink());
}

document.documentElement.classList.add("js");
restoreTheme();
customElements.define("playproof-widget", WidgetElement);
customElements.define("playproof-chart", ChartElement);
addEventListener("message", fitFrame);
addEventListener("click", onClick);
addEventListener("click", closeMenu);
addEventListener("keydown", closeMenu);
addEventListener("keydown", onKey);
addEventListener("focusin", onFocus);
addEventListener("hashchange", openEdits);
addEventListener("pageshow", showProgress);
for (const moment of ["load", "resize", "toggle"]) addEventListener(moment, focusScrollers, true);
addEventListener("DOMContentLoaded", () => {
  followReading();
  showProgress();
  openEdits();
  if (location.search.startsWith("?find=")) withSearch((search) => search.arrive());
});
