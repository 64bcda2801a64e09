// A game's presets as cards: where each comes from, how long it takes, and what it is like.
import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { infoOf, withPreset } from "../../core/specs";
import type { SpecProps } from "../../ui/panel/spec-fields";

/** A throw with its move, a person's and a bot's averaged, at the normal pace. */
const SECONDS_A_THROW = 2.8;

const minutesFor = (throws: number): number =>
  Math.max(1, Math.round((throws * SECONDS_A_THROW) / 60));

export function RuleSets({ texts, setup, onChange }: SpecProps): JSX.Element {
  const group = useId();
  const { game } = setup;
  const { presets } = useMemo(() => infoOf(game), [game]);
  const { sources } = texts.gamePanels(game);
  const words = texts.game(game).presets;
  const publishedFirst = presets.toSorted(
    (a, b) => Number(b.name in sources) - Number(a.name in sources),
  );
  const chosen = useRef<HTMLLabelElement>(null);
  // On a phone the chosen card may lie below the fold. `scrollIntoView` would move a host's page too.
  useEffect(() => {
    const body = chosen.current?.closest(".body");
    if (!chosen.current || !body) return;
    const below =
      chosen.current.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom;
    if (below > 0) body.scrollBy(0, below + chosen.current.clientHeight / 2);
  }, []);
  return (
    <fieldset class="rule-sets" aria-label={texts.lobby.home.presets}>
      {publishedFirst.map(({ name, throws }) => (
        <label
          key={name}
          ref={name === setup.preset ? chosen : null}
          data-preset={withPreset(game, name)}
        >
          <input
            type="radio"
            name={group}
            value={name}
            checked={name === setup.preset}
            aria-label={words[name]?.name}
            aria-describedby={`${group}-${name}`}
            onChange={() => onChange(withPreset(setup.spec, name))}
          />
          <strong>{words[name]?.name}</strong>
          <span id={`${group}-${name}`}>
            <small>{texts.lobby.home.minutes({ count: minutesFor(throws) })}</small>{" "}
            <span>{words[name]?.about}</span>{" "}
            <cite>{sources[name] ?? texts.panels.setUp.ours}</cite>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
