// The first screen: both boards, and one press to play.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { App } from "../app/app";
import { games } from "../core/generated/core.js";
import { specOf } from "../core/specs";
import type { GameInfo, Preset } from "../core/types";
import { gameEntry, QUICK_PRESET } from "../games";
import { named, ofGame } from "../locales";
import { IconButton } from "./icons";
import { Languages } from "./languages";
import { invite, openHistory, openMenu, openRules, openSetUp } from "./panels";
import { SampleBoard } from "./sample";

/** A throw with its move, a person's and a bot's averaged, at the normal pace. */
const SECONDS_A_THROW = 2.4;

const minutesOf = ({ throws }: Preset): number =>
  Math.max(1, Math.round((throws * SECONDS_A_THROW) / 60));

function Card({ app, info }: { app: App; info: GameInfo }): JSX.Element {
  const { t } = app;
  const words = ofGame(t.games, info.name);
  const { first } = gameEntry(info.name);
  const best = specOf(info, first);
  const presets = info.presets.filter(({ name }) => !app.isKiosk || name === QUICK_PRESET);
  return (
    <div class="card">
      <SampleBoard app={app} game={info.name} />
      <div class="label">
        <h2>{words.name}</h2>
        <p class="origin">{words.origin}</p>
        <p>{words.goal({})}</p>
      </div>
      <div class="presets">
        {presets.map((preset) => {
          const { name, about } = named(words.presets, preset.name);
          return (
            <button
              key={preset.name}
              type="button"
              class={preset.name === first ? "preset first" : "preset"}
              data-preset={specOf(info, preset.name)}
              onClick={() => app.load(specOf(info, preset.name))}
            >
              <strong>{name}</strong> {preset.name === first && <em>{t.home.first}</em>}{" "}
              <small>{t.home.minutes(minutesOf(preset))}</small> <span>{about}</span>
            </button>
          );
        })}
      </div>
      <div class="links">
        <button type="button" onClick={() => openSetUp(app, best)}>
          {t.home.setUp}
        </button>
        <button type="button" onClick={() => openRules(app, info.name)}>
          {t.bar.rules}
        </button>
        <button type="button" onClick={() => openHistory(app, info.name)}>
          {t.home.history}
        </button>
        {app.offersRooms && (
          <button type="button" onClick={() => invite(app, best)}>
            {t.bar.invite}
          </button>
        )}
      </div>
    </div>
  );
}

export function Home({ app }: { app: App }): JSX.Element {
  const { t, lobby } = app;
  const catalog = useMemo(games, []);
  const { own } = lobby;
  return (
    <div class="home">
      <div class="masthead">
        <h2 tabIndex={-1} data-lead>
          {t.title}
        </h2>
        <Languages app={app} />
        <IconButton icon="menu" label={t.bar.menu} onClick={() => openMenu(app)} />
      </div>
      {own?.isUnderWay && (
        <button type="button" class="primary resume" onClick={() => lobby.show(own)}>
          {t.home.resume(ofGame(t.games, own.setup.game).name)}
        </button>
      )}
      <div class="cards">
        {catalog.map((info) => (
          <Card key={info.name} app={app} info={info} />
        ))}
      </div>
      <Languages app={app} />
      {app.isSite && app.siteFolder && !app.isKiosk && top === self && (
        <a href={`${app.siteFolder}embed.html`}>{t.home.embed}</a>
      )}
    </div>
  );
}
