import type { JSX } from "preact";
import { LEVELS, levelOf, type Player } from "../../play/players";
import { useShell } from "../shell";
import { Token } from "../token";
import { NameInput, Select } from "./fields";

interface Props {
  game: string;
  players: readonly Player[];
  onChange(players: Player[]): void;
}

/** A bot goes by its level, whatever name its seat had before. */
export const seated = (players: readonly Player[]): Player[] =>
  players.map(({ name, level }) => ({ name: level ? "" : name, level }));

/** Who sits in each seat. */
export function SeatFields({ game, players, onChange }: Props): JSX.Element {
  const { config, texts } = useShell();
  const { play, panels } = texts;
  const levels = LEVELS.map((level) => [level, play.levels[level]] as const);
  return (
    <>
      {players.map(({ name, level }, seat) => {
        const side = texts.game(game).sides[seat] ?? "";
        const change = (to: Partial<Player>): void =>
          onChange(players.with(seat, { name, level, ...to }));
        return (
          <div key={side} class="seat">
            <Token game={game} seat={seat} />
            <Select
              label={side}
              value={level ?? ""}
              choices={[["", panels.setUp.person], ...levels]}
              onChange={(word) => change({ level: levelOf(word) })}
            />
            {/* In a kiosk, a field would call up the system's keyboard. */}
            {!level && config.mode !== "kiosk" && (
              <NameInput
                label={panels.setUp.nameOf({ side })}
                placeholder={panels.setUp.name}
                value={name}
                onChange={(typed) => change({ name: typed })}
              />
            )}
          </div>
        );
      })}
    </>
  );
}
