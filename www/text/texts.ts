// The shared texts, and what a game must add to them. Panels' texts load when one is first opened.
import type { Message } from "./message";

export {
  type LobbyTexts,
  lobbyTexts,
  type PanelsTexts as PanelTexts,
  type PlayTexts,
  panelsTexts as panelTexts,
  playTexts,
} from "./generated";

type Keyed<T> = Readonly<Record<string, T>>;

export interface GameTexts {
  name: string;
  origin: string;
  /** Is offered the options, if a game is set up. */
  goal: Message;
  /** By seat. */
  sides: Readonly<Record<number, string>>;
  presets: Keyed<{ name: string; about: string }>;
  /** The name of each kind of dice, and the prompt to throw them. */
  dice: Keyed<string>;
  throw: Keyed<string>;
  choose: string;
  /** Where a move off the end of the track goes, to stand in `foresee.move`. */
  exit: string;
  broughtIn(args: { to: number }): string;
  reached(args: { from: number }): string;
  home: string;
  /**
   * What the shared texts don't tell, or the game tells its own way, under `type-why` or `type`.
   * Each is offered the event's fields, `who`, `you` (`yes` or `no`) and `direction` (`forward` or
   * `back`). A payment's `from` and `to` are names, its `you` is `pay`, `take` or `no`, and its
   * `payer` is `bank` or `seat`.
   */
  events: Keyed<Message>;
  /** The same, as the outcome of a move on offer. */
  foresee?: Keyed<Message>;
  /** By kind. Each is offered the options, `place`, `far` and `direction`. */
  marks?: Keyed<Message>;
  /** The reasons for a hint that name the game's marks, by code. Each is offered `place`. */
  reasons?: Keyed<Message>;
  /**
   * For what the lesson leaves out, under the event that shows it. Each is offered the options, and
   * must fit two short lines.
   */
  tips: Keyed<Message>;
  bank?(args: { count: number }): string;
  /** The setting for the board's finish, and the name of each. */
  finish?: { label: string; ivory: string; incised: string; wood: string };
  /** Said to a player who has lost every stake. */
  ruined?: string;
  ritual?: { cry: string; ask: string; done: string };
}

export interface GamePanelTexts {
  /** Where each published preset comes from. Those without a source are our own. */
  sources: Keyed<string>;
  /** A value that is a plain number needs no words. */
  options: Keyed<{ label: string; values?: Keyed<string> }>;
  /**
   * Each is offered the options, `preset`, `exit`, and the ends of each pair of linked places:
   * `lower1`, `upper1` and so on. One filed under a kind of mark is shown beside that mark, and is
   * offered its `places` too. The rulings, the credit and the texts for paper are offered the same.
   * A line break starts a paragraph with a picture of its own.
   */
  rules: Keyed<{ heading: string; text: Message }>;
  rulings: Keyed<Message>;
  /** How to play well, where the rules leave a choice. */
  strategy?: Keyed<Message>;
  /**
   * What to tell a friend of a turn, best first, under `type-why` or `type`. Each is offered the
   * event's fields, `who`, `direction`, and the `count` of places that all the moves went on by.
   */
  news?: Keyed<Message>;
  credit: Message;
  /** For paper: how to make the dice, and what each sign means. */
  making: Message;
  key: Keyed<Message>;
}
