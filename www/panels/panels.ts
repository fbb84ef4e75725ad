import { html, nothing } from "lit-html";
import type { Panel } from "../api/from-rust.js";
import type { ViewContext } from "../model/view-context.js";
import { icon } from "../ui/icons.js";
import { words } from "../words/element.js";
import { CheckPanel } from "./check.js";
import { MapPanel } from "./map.js";
import { MovesPanel } from "./moves.js";
import type { PanelView } from "./panel.js";
import { RecursionPanel } from "./recursion.js";

type Tab = Exclude<Panel, "none">;

const PANELS: Record<Tab, new (context: ViewContext) => PanelView> = {
  recursion: RecursionPanel,
  moves: MovesPanel,
  map: MapPanel,
  check: CheckPanel,
};

/** The tabs, and the one panel that is open. */
export class Panels {
  private readonly made: Partial<Record<Tab, PanelView>> = {};

  constructor(private readonly context: ViewContext) {}

  private get open(): Tab | undefined {
    const { panel } = this.context.model.state.settings;
    return panel === "none" ? undefined : panel;
  }

  template(): unknown {
    const { open } = this;
    const tabs = this.context.model.can.tabs.filter((name) => name !== "none");
    if (tabs.length === 0) return nothing;
    return html`<div class="side" data-heir=".panel">
      <div class="tab-bar">
        <div role="tablist" aria-label=${words.panels.name} @keydown=${(event: KeyboardEvent) => this.onTabKey(event, tabs)}>
          ${tabs.map(
            (name) => html`<button role="tab" id="tab-${name}" aria-selected=${name === open}
              aria-controls=${name === open ? "panel" : nothing} tabindex=${name === (open ?? tabs[0]) ? 0 : -1}
              @click=${() => this.onTabClick(name)}>${words.panels.tabs[name]}</button>`,
          )}
        </div>
        ${open ? this.closeButton(open) : nothing}
      </div>
      ${open ? html`<div class="panel" id="panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${open}">${this.panel(open).template()}</div>` : nothing}
    </div>`;
  }

  rendered(): void {
    if (this.open) this.panel(this.open).rendered?.();
  }

  private panel(name: Tab): PanelView {
    this.made[name] ??= new PANELS[name](this.context);
    return this.made[name];
  }

  private choose(name: Panel): void {
    this.context.model.setup.setViewOption("panel", name);
  }

  private closeButton(open: Tab): unknown {
    if (!this.context.model.can.showControls) return nothing;
    return html`<button class="icon quiet" aria-label=${words.panels.close} data-heir="#tab-${open}"
      @click=${() => this.choose("none")}>${icon.close}</button>`;
  }

  /** Under the board, the panel may open out of sight. The render that the choice queues comes first. */
  private onTabClick(name: Tab): void {
    this.choose(name);
    queueMicrotask(() => this.context.root.querySelector(".side")?.scrollIntoView({ block: "nearest" }));
  }

  private onTabKey(event: KeyboardEvent, tabs: Tab[]): void {
    const index = tabs.findIndex((name) => `tab-${name}` === (event.target as Element).id);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const name = next === undefined ? undefined : tabs.at(next);
    if (!name) return;
    event.preventDefault();
    this.choose(name);
    this.context.root.getElementById(`tab-${name}`)?.focus();
  }
}
