// The words that go with a link.

import { openUnseeded, type Session } from "../../core/bindings";
import type { GameEvent, Turn } from "../../core/types";
import { peopleOf } from "../../play/players";
import { isolated } from "../../text/format";
import type { ByLinkTexts as Words } from "../../text/generated";
import { fill } from "../../text/message";
import { wayOf } from "../../text/narrator";
import type { GamePanelTexts, GameTexts } from "../../text/texts";

type Game = Pick<GameTexts, "name" | "sides"> & Pick<GamePanelTexts, "news">;

/** The most notable of one player's events. Of several alike, the last. */
function newsOf({ news = {} }: Game, events: GameEvent[], who: string): string | undefined {
  const count = events.reduce((sum, one) => sum + (one.type === "moved" ? one.path.length : 0), 0);
  for (const [key, message] of Object.entries(news)) {
    const event = events.findLast(
      (one) => key === one.type || ("why" in one && key === `${one.type}-${one.why}`),
    );
    if (!event) continue;
    const direction = event.type === "rode" && wayOf(event.from, event.to);
    return fill(message, { ...event, who, count, direction });
  }
}

/** Whether the game ended before the sender's friend had any of the choices that its rules promise. */
export const endedAtOnce = (game: Session, { players, from }: Turn): boolean =>
  game.setup().hasChoices &&
  peopleOf(players).length === 2 &&
  !game
    .history()
    .some(({ seat, choices }) => choices > 1 && seat !== from && !players[seat]?.level);

/** The sender's best moment that the friend has not seen. The ending is left for the link to tell. */
export function sentenceOf({ say }: Words, game: Game, turn: Turn, language: string): string {
  const { record, players, from, to, seen } = turn;
  const [sender, name] = [from, to].map((seat) => isolated(language, players[seat]?.name));
  const who = sender || game.sides[from] || "";
  if (!turn.length) {
    return sender ? say.invites({ who, game: game.name }) : say.letsPlay({ game: game.name });
  }
  const played = openUnseeded(record);
  const steps = played.history();
  if (played.view().state.phase === "over") {
    return (endedAtOnce(played, turn) ? say.overAtOnce : say.over)({ game: game.name });
  }
  const events = steps
    .slice(seen[to])
    .flatMap(({ seat, beats }) => (seat === from ? beats.map(({ event }) => event) : []));
  const news = newsOf(game, events, who) ?? say.played({ who });
  // In a group's chat it must say whose turn it is, even with no name.
  const whose = name || (peopleOf(players).length > 2 && game.sides[to]);
  return `${news} ${whose ? say.turnOf({ who: whose }) : say.yourTurn}`;
}
