// The shared texts and the games' own, in the language in use.
import type { Setup } from "../core/types";
import { GAME_NAMES, gameEntry } from "../games";
import { TextLoader } from "../text/loader";
import { type NarratedGame, Narrator } from "../text/narrator";
import {
  type GamePanelTexts,
  type GameTexts,
  type LobbyTexts,
  lobbyTexts,
  type PanelTexts,
  type PlayTexts,
  panelTexts,
  playTexts,
} from "../text/texts";

export class Texts extends TextLoader {
  get play(): PlayTexts {
    return this.of(playTexts);
  }

  /** For between games: the first screen, the list of games, and what an ending offers. */
  get lobby(): LobbyTexts {
    return this.of(lobbyTexts);
  }

  /** Only for lazy features, which `loadPanels` comes before. */
  get panels(): PanelTexts {
    return this.of(panelTexts);
  }

  game(name: string): GameTexts {
    return this.of(gameEntry(name).texts);
  }

  gamePanels(name: string): GamePanelTexts {
    return this.of(gameEntry(name).panelTexts);
  }

  /** The name of a record's preset, saying so if options are added to it. */
  rules({ game, preset, changedRules }: Pick<Setup, "game" | "preset" | "changedRules">): string {
    const name = this.game(game).presets[preset]?.name ?? preset;
    return changedRules ? this.play.changedRules({ preset: name }) : name;
  }

  narrator(narrated: NarratedGame): Narrator {
    return new Narrator(this.code, this.play, this.game(narrated.setup.game), narrated);
  }

  /** All that the first screen and any game need, which is one file. */
  loadPlay(): Promise<void> {
    return this.load(playTexts, lobbyTexts, ...GAME_NAMES.map((name) => gameEntry(name).texts));
  }

  loadPanels(): Promise<void> {
    const ofGames = GAME_NAMES.map(gameEntry).flatMap((game) => [game.texts, game.panelTexts]);
    return this.load(playTexts, lobbyTexts, panelTexts, ...ofGames);
  }
}
