import type { JSX } from "preact";
import type { PartProps } from "../app/app";
import { PACES, THEMES } from "../app/preferences";
import { Check, Segments } from "./fields";

const SWITCHES = [
  "sound",
  "tips",
  "autoMove",
  "chanceBar",
  "realDice",
  "wood",
  "largeText",
] as const;

export function Settings({ app, p }: PartProps): JSX.Element {
  const { settings } = app;
  const words = p.settings;
  const switches = SWITCHES.filter(
    (key) => key !== "wood" || app.lobby.match?.art?.hasWood !== false,
  );
  return (
    <>
      <Segments
        label={words.theme}
        value={settings.theme}
        choices={THEMES.map((theme) => [theme, words.themes[theme]])}
        onChange={(theme) => app.choose({ theme })}
      />
      <Segments
        label={words.pace}
        value={settings.pace}
        choices={PACES.map((pace) => [pace, words.paces[pace]])}
        onChange={(pace) => app.choose({ pace })}
      />
      <div>
        {switches.map((key) => (
          <Check
            key={key}
            label={words[key]}
            value={settings[key]}
            // Turning tips back on means wanting to see them again.
            onChange={(on) => app.choose({ [key]: on, ...(key === "tips" && { tipsSeen: [] }) })}
          />
        ))}
      </div>
    </>
  );
}
