// Runs in the browser: the real model and views, put together as the element does, but with the model in reach.
import { Controller } from "../../www/element/controller.ts";
import styles from "../../www/styles/element.css";
import { loadWasm } from "../../www/wasm/load.ts";

customElements.define(
  "hanoi-tower",
  class extends HTMLElement {
    ready = loadWasm().then(() => {
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [new CSSStyleSheet()];
      root.adoptedStyleSheets[0].replaceSync(styles);
      const controller = new Controller(this, root);
      this.controller = controller;
      this.model = controller.model;
      controller.applyAttributes(["disks", ...this.getAttributeNames()]);
      controller.connect();
    });

    towers = () => this.model.state.towers;
  },
);
