// One game on the first screen: its picture, one line and Play, and quietly the rest.
import type { JSX } from "preact";
import { setupOf, withPreset } from "../../core/specs";
import type { GameInfo, Level } from "../../core/types";
import { gameEntry, gameOf, QUICK_PRESET } from "../../games";
import { LEVELS, type Player, playersFor } from "../../play/players";
import type { Panel } from "../../state/route";
import { goalOf } from "../../text/message";
import { SampleBoard } from "../../ui/sample";
import { type Shell, useShell } from "../../ui/shell";
import { startGame } from "../../ui/start";

/** A throw with its move, a person's and a bot's averaged, at the normal pace. */
const SECONDS_A_THROW = 2.8;

/** What Play starts: the rules and the players last used, or else the best first game. */
function nextGame({ config, settings }: Shell, info: GameInfo): [string, readonly Player[]] {
  const last = settings.now.lastPlayed.find(({ spec }) => gameOf(spec) === info.name);
  const first = withPreset(
    info.name,
    config.mode === "kiosk" ? QUICK_PRESET : gameEntry(info.name).first,
  );
  const spec = last && !config.hidden.includes("set-up") ? last.spec : first;
  try {
    const usual = playersFor(setupOf(spec).seats, config.seats);
    const fits = last?.players.length === usual.length && !config.seats.length;
    return [spec, fits ? last.players : usual];
  } catch {
    // The rules last used are a later release's.
    return [first, playersFor(setupOf(first).seats, config.seats)];
  }
}

export function Card({ info }: { info: GameInfo }): JSX.Element {
  const shell = useShell();
  const { config, router, settings, texts } = shell;
  const { play } = texts;
  const own = texts.lobby.home;
  const game = info.name;
  const words = texts.game(game);
  const [spec, players] = nextGame(shell, info);
  const level = players.find((player) => player.level)?.level;
  const fixed = config.hidden.includes("set-up");
  const presets = info.presets.filter(
    ({ name }) => config.mode !== "kiosk" || name === QUICK_PRESET,
  );
  const link = (label: string, panel: Panel): JSX.Element => (
    <button type="button" onClick={() => router.open(panel)}>
      {label}
    </button>
  );

  function oppose(chosen: Level): void {
    const others = settings.now.lastPlayed.filter((last) => gameOf(last.spec) !== game);
    const seated = players.map((player, seat) =>
      seat ? { name: "", level: chosen } : { ...player, level: null },
    );
    settings.choose({ lastPlayed: [...others, { spec, players: seated }] });
  }

  function startPreset(preset: string): void {
    const { seats } = setupOf(preset);
    const usual = playersFor(seats, level && !config.seats.length ? [null, level] : config.seats);
    startGame(shell, preset, level && players.length === seats ? players : usual);
  }

  return (
    <section class="card" aria-label={words.name}>
      <SampleBoard game={game} />
      <div class="lead">
        <h2>{words.name}</h2>
        <p>{goalOf(words)}</p>
        <div class="actions">
          <button
            type="button"
            class="primary"
            data-play={game}
            onClick={() => startGame(shell, spec, players)}
          >
            {own.play}
          </button>
          <button
            type="button"
            class={settings.now.lessonsSeen.includes(game) ? "" : "new"}
            onClick={() => router.show({ kind: "lesson", game })}
          >
            {play.bar.learn}
          </button>
          {config.linksOut &&
            config.mode === "play" &&
            !config.hidden.includes("share") &&
            link(play.bar.invite, { kind: "invite", spec })}
        </div>
      </div>
      <div class="rows">
        {!fixed && (
          <div>
            <fieldset class="names" aria-label={own.presets}>
              {presets.map(({ name, throws }) => (
                <button
                  key={name}
                  type="button"
                  title={`${words.presets[name]?.about} ${own.minutes({ count: Math.max(1, Math.round((throws * SECONDS_A_THROW) / 60)) })}`}
                  data-preset={withPreset(info.name, name)}
                  aria-current={withPreset(info.name, name) === spec}
                  onClick={() => startPreset(withPreset(info.name, name))}
                >
                  {words.presets[name]?.name}
                </button>
              ))}
            </fieldset>
            <div class="links">{link(own.setUp, { kind: "set-up", spec })}</div>
          </div>
        )}
        <div>
          {" "}
          {!config.seats.length && (
            <fieldset class="names" aria-label={own.opponent}>
              {LEVELS.map((one) => (
                <button
                  key={one}
                  type="button"
                  aria-pressed={one === level}
                  onClick={() => oppose(one)}
                >
                  {own.levels[one]}
                </button>
              ))}
            </fieldset>
          )}
          <div class="links">
            {link(play.bar.rules, { kind: "rules", spec })}
            {!config.hidden.includes("history") && link(own.history, { kind: "history", game })}
          </div>
        </div>
      </div>
    </section>
  );
}
