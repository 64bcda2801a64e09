import { setupOf } from "../../core/specs";
import { LocalTable } from "../../play/local-table";
import type { Driver, TableRequest } from "../../play/table";
import { newGame } from "../../state/route";
import type { OpenScreen } from "../../ui/shell";

/** A game between bots, for show. */
class Demonstration extends LocalTable {
  override driver(): Driver {
    return this.paused ? "elsewhere" : "fair";
  }

  override can(): boolean {
    return false;
  }

  override request(request: TableRequest): void {
    if (request.type === "pause") {
      this.pause(request.paused);
      // A reset stops even the beat on show.
      this.tell({ type: "reset" });
    } else super.request(request);
  }
}

/** It plays the rules of the screen's record, from their start. */
export const open: OpenScreen<"attract"> = (_, { record }, show) => {
  const { start } = newGame({ seats: ["fair"], seed: undefined }, setupOf(record).spec);
  show({ table: new Demonstration(start), silent: true });
};
