import { expect, test, vi } from "vitest";
import { stillFrame } from "../../www/board/choreography.ts";
import { hitTest } from "../../www/board/hit-test.ts";
import { art as hounds } from "../../www/games/hounds/art.ts";
import { art as patolli } from "../../www/games/patolli/art.ts";
import { PRESETS, played } from "./core.ts";

// Here a scene is only asked where things are.
vi.stubGlobal(
  "Path2D",
  class {
    addPath() {}
  },
);

test.each(PRESETS)("%s: a tap on a piece plays no move, and any move can be made", (spec) => {
  const faults = [];
  let taps = 0;
  for (let seed = 1; seed <= 15; seed++) {
    const game = played(spec, 2 * seed, 10 + 6 * seed);
    const [setup, { state, choices }] = [game.setup(), game.view()];
    if (state.phase !== "move") continue;
    const scene = { hounds, patolli }[setup.game].arrange(
      setup,
      { width: 350, height: 400 },
      { finish: "ivory" },
    );
    const frame = { ...stillFrame(state, state.turn), choices };
    const hits = scene
      .bodies(frame)
      .flatMap(({ discs }) => discs.map((disc) => hitTest(scene, setup, frame, disc)));
    taps += hits.length;
    if (hits.some((hit) => hit?.kind === "target")) faults.push(`seed ${seed} plays`);
    for (const choice of choices) {
      const confirm = hitTest(
        scene,
        setup,
        { ...frame, chosen: choice },
        scene.place(state.turn, choice.to),
      );
      // A movable piece on the target is chosen instead; the Move button makes that move.
      const shared = choices.some(({ from }) => from === choice.to);
      if (!shared && (confirm?.kind !== "target" || confirm.choice !== choice))
        faults.push(`seed ${seed} covers ${choice.to}`);
      for (const { to } of choices) {
        const hit = hitTest(
          scene,
          setup,
          { ...frame, chosen: choice },
          scene.place(state.turn, to),
        );
        if (hit?.kind === "target" && hit.choice !== choice)
          faults.push(`seed ${seed} jumps to ${to}`);
      }
      if (!hits.some((hit) => hit?.choice === choice))
        faults.push(`seed ${seed} hides ${choice.from}`);
    }
  }
  expect(taps).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
