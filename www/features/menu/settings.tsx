import type { JSX } from "preact";
import { FINISHES } from "../../board/art";
import { GAME_NAMES } from "../../games";
import { PACES, THEMES } from "../../state/settings";
import { Check, Segments } from "../../ui/panel/fields";
import { useShell } from "../../ui/shell";

const SWITCHES = [
  "sound",
  "tips",
  "numbers",
  "autoMove",
  "chanceBar",
  "realDice",
  "largeText",
  "phrases",
] as const;

export function Settings(): JSX.Element {
  const { config, router, settings: preferences, texts, match } = useShell();
  const settings = preferences.now;
  const games = match ? [match.table.setup.game] : GAME_NAMES;
  const finishes = games.map((game) => texts.game(game).finish).find(Boolean);
  const live = config.server || router.route.screen.kind === "room";
  const words = { ...texts.panels.settings, ...(!live && { phrases: "" }) };
  const switches = SWITCHES.filter(
    (key) => words[key] && !(key === "chanceBar" && config.hidden.includes("hint")),
  );
  return (
    <>
      <Segments
        label={words.theme}
        value={settings.theme}
        choices={THEMES.map((theme) => [theme, words.themes[theme]])}
        onChange={(theme) => preferences.choose({ theme })}
      />
      <Segments
        label={words.pace}
        value={settings.pace}
        choices={PACES.map((pace) => [pace, words.paces[pace]])}
        onChange={(pace) => preferences.choose({ pace })}
      />
      {finishes && (
        <Segments
          label={finishes.label}
          value={settings.finish}
          choices={FINISHES.map((finish) => [finish, finishes[finish]])}
          onChange={(finish) => preferences.choose({ finish })}
        />
      )}
      <div>
        {switches.map((key) => (
          <Check
            key={key}
            label={words[key]}
            value={settings[key]}
            // Turning tips back on means wanting to see them again.
            onChange={(on) =>
              preferences.choose({ [key]: on, ...(key === "tips" && { tipsSeen: [] }) })
            }
          />
        ))}
      </div>
    </>
  );
}
