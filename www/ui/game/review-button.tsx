import type { JSX } from "preact";
import type { Table } from "../../play/table";
import type { Screen } from "../../state/route";
import { type Shell, useShell } from "../shell";

/** Opens the analysis board for the game on screen, after `at` actions or else at its end. */
export function analyse({ router }: Shell, { game, players, ownSeats }: Table, at?: number): void {
  const you = ownSeats.length === 1 ? ownSeats[0] : undefined;
  const from: Screen = router.route.screen;
  router.show({ kind: "replay", record: game.record, players, at, analysed: true, you, from });
}

type Props = { table: Table } & JSX.IntrinsicElements["button"];

export function ReviewButton({ table, ...rest }: Props): JSX.Element | null {
  const shell = useShell();
  const { review, chances } = shell.texts.lobby.ending;
  if (shell.config.hidden.includes("review")) return null;
  return (
    <button type="button" data-review onClick={() => analyse(shell, table)} {...rest}>
      {table.setup.hasChoices ? review : chances}
    </button>
  );
}
