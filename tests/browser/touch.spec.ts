// Real touches on crowded boards. Chromium moves a touch's click onto a button near it.
import { stillFrame } from "../../www/board/choreography.ts";
import { art as hounds } from "../../www/games/hounds/art.ts";
import { art as patolli } from "../../www/games/patolli/art.ts";
import { HOUNDS_CROWD, PATOLLI_CROWD } from "../records.ts";
import { played } from "../unit/core.ts";
import { embed } from "./support/element.ts";
import { expect, test } from "./support/index.ts";
import { recordOf } from "./support/play.ts";
import { centreOf } from "./support/site.ts";

// Here a scene is only asked where things are.
globalThis.Path2D ??= class {
  addPath() {}
};

test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

for (const [art, record] of [
  [hounds, HOUNDS_CROWD],
  [patolli, PATOLLI_CROWD],
]) {
  const session = played(record, 0, 0);
  const { state, choices } = session.view();
  const open = async (page, host) => {
    const game = await embed(
      page,
      host,
      `record="${record}" seats="human human" pace="instant" muted`,
    );
    await game.locator("[data-piece]").first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    return game;
  };
  const chosen = (game) => game.locator("[data-piece][aria-pressed=true]");

  test(`${session.setup().game}: a touch on any part of a piece chooses it, and plays nothing`, async ({
    page,
    host,
  }) => {
    const game = await open(page, host);
    const before = await recordOf(game);
    const box = await game.locator(".board").boundingBox();
    const scene = art.arrange(session.setup(), box, { finish: "ivory" });
    const bodies = scene.bodies({ ...stillFrame(state, state.turn), choices });
    const parts = bodies.flatMap(({ seat, place, discs }, index) => {
      if (seat !== state.turn || !place || !choices.some(({ from }) => from === place)) return [];
      const inFront = bodies.slice(index + 1).flatMap((body) => body.discs);
      return discs
        .map(({ x, y }, order) => ({ x, y, place, order }))
        .filter(({ x, y }) =>
          inFront.every((one) => Math.hypot(one.x - x, one.y - y) > one.radius + 3),
        );
    });
    expect(new Set(parts.map(({ place }) => place)).size).toBeGreaterThan(1);
    // The pieces take turns, so that each touch must change the choice.
    for (const { x, y, place } of parts.sort((a, b) => a.order - b.order)) {
      await page.touchscreen.tap(box.x + x, box.y + y);
      await expect(chosen(game)).toHaveAttribute("data-piece", `${place}`);
    }
    expect(await recordOf(game)).toBe(before);
  });

  test(`${session.setup().game}: a touch on a button's middle, or a bare click, presses it`, async ({
    page,
    host,
  }) => {
    const game = await open(page, host);
    const tap = async (selector) => {
      const { x, y } = await centreOf(game.locator(selector));
      await page.touchscreen.tap(x, y);
    };
    for (const { from } of choices) {
      // As some screen readers send it: counted as a click, but from no pointer and no place.
      await game.locator(`[data-piece="${from}"]`).dispatchEvent("click", { detail: 1 });
      await expect(chosen(game)).toHaveAttribute("data-piece", `${from}`);
    }
    for (const { from } of choices) {
      await tap(`[data-piece="${from}"]`);
      await expect(chosen(game)).toHaveAttribute("data-piece", `${from}`);
    }
    const before = await recordOf(game);
    await tap("[data-target]");
    await expect.poll(() => recordOf(game)).toContain(`${before} m${choices.at(-1).from}`);
  });
}
