// Gives a table what it needs from the higher layers: words, a pace, tips and sound.
import { duration } from "../board/choreography";
import { play } from "../board/sound";
import { realClock } from "../play/clock";
import { Match } from "../play/match";
import type { Table } from "../play/table";
import { routeKey, Tips } from "../play/tips";
import type { Shell } from "../ui/shell";

const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** `running` gives the signal that ends the match's present run. */
export function seat(
  shell: Shell,
  table: Table,
  silent: boolean,
  running: () => AbortSignal,
): { match: Match; tips: Tips } {
  const { settings, texts } = shell;
  const { game, dice } = table.setup;
  const remember = (key: string): void =>
    settings.choose({ tipsSeen: [...new Set([...settings.now.tipsSeen, key])] });
  const tips: Tips = new Tips(
    {
      text: (key) => texts.narrator(table).tip(key),
      isNew: (key) => settings.now.tips && !settings.now.tipsSeen.includes(`${game}:${key}`),
      shown(key) {
        remember(`${game}:${key}`);
        shell.announce(tips.shown?.text ?? "");
      },
    },
    realClock,
  );
  const match = new Match(table, {
    clock: realClock,
    bot: shell.bot,
    duration,
    slowness: () =>
      silent ? 1 : SLOWNESS[table.isReplay ? settings.replayPace : settings.now.pace],
    settings: () => settings.now,
    texts: () => texts.play,
    narrator: () => texts.narrator(table),
    announce: (text) => silent || shell.announce(text),
    failed: (error, retry) => shell.track(Promise.reject(error), retry),
    showing(event, milliseconds) {
      if (silent) return;
      const learns = !table.guided && !table.isReplay;
      if (learns && table.ownSeats.length) tips.notice(event, dice, table.ownSeats, running());
      if (learns && event.type === "finished" && table.ownSeats.includes(event.seat))
        remember(routeKey(table.setup));
      if (!milliseconds || !settings.now.sound || !navigator.userActivation?.hasBeenActive) return;
      try {
        play({ event, dice, milliseconds, clap: Boolean(texts.game(game).ritual) });
      } catch {
        // A device without sound still plays the game.
      }
    },
  });
  return { match, tips };
}
