// The first screen: both boards, and one press to play.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { App } from "../app/app";
import type { GameArt } from "../board/art";
import { stillFrame } from "../board/choreography";
import { Picture } from "../board/picture";
import { games, Session } from "../core/generated/core.js";
import type { GameInfo, Preset } from "../core/types";
import { gameEntry, loadArt, QUICK_PRESET } from "../games";
import { named, ofGame } from "../locales";
import { IconButton } from "./icons";
import { Languages } from "./languages";
import { openHistory, openMenu, openRules, openSetUp } from "./panels";

/** A throw with its move, a person's and a bot's averaged, at the normal pace. */
const SECONDS_A_THROW = 2.4;

export function useArt(app: App, game: string): GameArt | null {
  const [loaded, setLoaded] = useState<[string, GameArt] | null>(null);
  useEffect(() => app.track(loadArt(game).then((art) => setLoaded([game, art]))), [app, game]);
  return loaded?.[0] === game ? loaded[1] : null;
}

export function SampleBoard({ app, game }: { app: App; game: string }): JSX.Element {
  const art = useArt(app, game);
  const { look } = app;
  return (
    <Picture
      class="sample"
      of={[art, look.dark, look.wood]}
      draw={(pen, size) => {
        const sample = new Session(gameEntry(game).sample, "0");
        const scene = art?.arrange(sample.setup(), size, look);
        scene?.drawStill(pen);
        scene?.draw(pen, stillFrame(sample.view().state, null));
      }}
    />
  );
}

export const minutesOf = ({ throws }: Preset): number =>
  Math.max(1, Math.round((throws * SECONDS_A_THROW) / 60));

export const specOf = ({ name, presets }: GameInfo, preset: Preset): string =>
  preset === presets[0] ? name : `${name}:${preset.name}`;

function Card({ app, info }: { app: App; info: GameInfo }): JSX.Element {
  const { t } = app;
  const words = ofGame(t.games, info.name);
  const { first } = gameEntry(info.name);
  const presets = info.presets.filter(({ name }) => !app.isKiosk || name === QUICK_PRESET);
  return (
    <div class="card">
      <SampleBoard app={app} game={info.name} />
      <div class="label">
        <h2>{words.name}</h2>
        <p class="origin">{words.origin}</p>
        <p>{words.goal}</p>
      </div>
      <div class="presets">
        {presets.map((preset) => {
          const [name, differs] = named(words.presets, preset.name);
          return (
            <button
              key={preset.name}
              type="button"
              class={preset.name === first ? "preset first" : "preset"}
              data-preset={specOf(info, preset)}
              onClick={() => app.load(specOf(info, preset))}
            >
              <strong>{name}</strong> {preset.name === first && <em>{t.home.first}</em>}{" "}
              <small>{t.home.minutes(minutesOf(preset))}</small> <span>{differs}</span>
            </button>
          );
        })}
      </div>
      <div class="links">
        <button type="button" onClick={() => openSetUp(app, info.name)}>
          {t.home.setUp}
        </button>
        <button type="button" onClick={() => openRules(app, info.name)}>
          {t.bar.rules}
        </button>
        <button type="button" onClick={() => openHistory(app, info.name)}>
          {t.home.history}
        </button>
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
    </div>
  );
}
