import { useMemo, useState } from "preact/hooks";
import type { Part } from "../app/app";
import { playersFor } from "../app/attributes";
import { Picture } from "../board/picture";
import { setupOf } from "../core/specs";
import type { Seat } from "../core/types";
import { ofGame } from "../locales";
import { LEVELS, type Player } from "../play/table";
import { invite } from "../ui/panels";
import { useArt } from "../ui/sample";
import { Dialog } from "./dialog";
import { NameInput, Select } from "./fields";
import { GameField, OptionFields, PresetField } from "./spec-fields";

/** Every option in plain words, and who sits in each seat. It opens on `first`. */
export const setUp =
  (first: string): Part =>
  ({ app, t, p }) => {
    const { lobby, attributes, look } = app;
    const [spec, setSpec] = useState(first);
    const [chosen, setChosen] = useState<readonly Player[]>(lobby.own?.players ?? []);
    const setup = useMemo(() => setupOf(spec), [spec]);
    const art = useArt(app, setup.game);
    const { sides } = ofGame(t.games, setup.game);
    const players = playersFor(setup.seats, attributes.seats).map(
      (usual, at) => chosen[at] ?? usual,
    );
    const change = (seat: Seat, to: Partial<Player>): void =>
      setChosen(players.map((player, at) => (at === seat ? { ...player, ...to } : player)));
    const fields = { t, p, setup, onChange: setSpec };
    const start = (): void =>
      lobby.start(
        spec,
        players.map(({ name, level }) => ({ name: level ? "" : name, level })),
      );

    const foot = (
      <>
        <button type="button" class="primary" data-start onClick={start}>
          {p.setUp.start}
        </button>
        {app.offersRooms && (
          <button type="button" onClick={() => invite(app, spec)}>
            {t.bar.invite}
          </button>
        )}
      </>
    );
    return (
      <Dialog app={app} title={p.menu.setUp} foot={foot} wide>
        <div class="pairs">
          <div class="stack">
            {!attributes.start && <GameField {...fields} />}
            <PresetField {...fields} />
            <h3>{p.setUp.players}</h3>
            {players.map(({ name, level }, seat) => {
              const side = sides[seat] ?? "";
              return (
                <div key={side} class="seat">
                  <Picture
                    class="token"
                    of={[art, look.dark]}
                    draw={(pen, size) => art?.drawToken(pen, size, seat, look)}
                  />
                  <Select
                    label={side}
                    value={level ?? ""}
                    choices={[
                      ["", p.setUp.person],
                      ...LEVELS.map((l) => [l, t.levels[l]] as const),
                    ]}
                    onChange={(word) =>
                      change(seat, { level: LEVELS.find((l) => l === word) ?? null })
                    }
                  />
                  {!level && (
                    <NameInput
                      label={p.setUp.nameOf(side)}
                      placeholder={p.setUp.name}
                      value={name}
                      onChange={(typed) => change(seat, { name: typed })}
                    />
                  )}
                </div>
              );
            })}
          </div>
          <div class="stack">
            <h3>{p.setUp.options}</h3>
            <OptionFields {...fields} />
          </div>
        </div>
      </Dialog>
    );
  };
