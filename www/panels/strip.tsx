import type { ComponentChildren, JSX } from "preact";
import type { App } from "../app/app";
import styles from "./panels.css?inline";

/** A row under the controls, for whatever is on screen in place of the visitor's own game. */
export function Strip({ app, children }: { app: App; children: ComponentChildren }): JSX.Element {
  app.screen.adopt(styles);
  return <div class="strip">{children}</div>;
}
