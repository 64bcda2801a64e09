// The panels, each fetched when it is first opened.
import type { App } from "../app/app";

export const openMenu = (app: App): void => app.open(import("../panels/menu"));

export const openSetUp = (app: App, spec: string): void =>
  app.use(import("../panels/set-up"), ({ setUp }) => app.show(setUp(spec)));

export const openRules = (app: App, spec: string): void =>
  app.use(import("../panels/rules"), ({ rules }) => app.show(rules(spec)));

export const openHistory = (app: App, game: string): void =>
  app.use(import("../panels/history"), async ({ history }) => app.show(await history(game)));

export const openReview = (app: App): void =>
  app.use(import("../panels/review"), ({ review }) => review(app));

export const openShare = (app: App, kind?: "challenge"): void =>
  app.use(import("../share/panel"), ({ share }) => share(app, kind));

export const invite = (app: App, spec?: string): void =>
  app.use(import("../rooms/invite"), ({ invite }) => invite(app, spec));
