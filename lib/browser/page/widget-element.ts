import type { WidgetDescriptor } from "../../display/mime.js";
import { loadedPart, loadPart, page } from "../parts.js";
import { shelfOf } from "../storage.js";
import { mountWidget, type WidgetCode } from "../widgets/mount.js";
import { keepProgress, progressOn } from "../work/store.js";

/** Comes alive as it is parsed, and hides the still that follows it. Otherwise the still stays. */
export class WidgetElement extends HTMLElement {
  private unmount?: () => void;

  async connectedCallback(): Promise<void> {
    const descriptor: WidgetDescriptor = JSON.parse(this.dataset.widget ?? "{}");
    // Only the modules that the site was built with: a cell cannot name a script of its own.
    if (descriptor.version !== 1 || !Object.hasOwn(page.widgets, descriptor.module)) return;
    const part = `widget ${descriptor.module}`;
    const cell = this.closest<HTMLElement>("[data-cell]")?.dataset.cell ?? "";
    const shelf = shelfOf(location.href);
    try {
      const code =
        loadedPart<WidgetCode>(part) ??
        (await loadPart<WidgetCode>(part, page.widgets[descriptor.module]));
      if (!this.isConnected) return;
      this.toggleAttribute("data-live", true);
      this.unmount = mountWidget(this, code, descriptor, {
        remember: (text) => keepProgress(shelf, page.cells, [[cell, { memory: String(text) }]]),
        recall: () => progressOn(shelf, page.cells).get(cell)?.memory,
      });
    } catch (error) {
      this.toggleAttribute("data-live", false);
      const notice = Object.assign(document.createElement("p"), { className: "notice" });
      notice.textContent = `This widget could not start. ${error}`;
      this.before(notice);
    }
  }

  disconnectedCallback(): void {
    this.unmount?.();
  }
}
