import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { setupOf } from "../../../core/specs";
import { HOME } from "../../../state/route";
import { IconButton } from "../../../ui/icons";
import { useShell } from "../../../ui/shell";

interface Props {
  /** Unknown until the group has been heard from. */
  spec: string | undefined;
  children?: ComponentChildren;
}

export function HomeButton(): JSX.Element {
  const { config, router, texts } = useShell();
  const goHome = (): void => (config.firstScreen ? router.show(HOME) : router.leave());
  return <IconButton icon="home" label={texts.play.bar.home} data-home onClick={goHome} />;
}

export function GroupBar({ spec, children }: Props): JSX.Element {
  const { texts } = useShell();
  const setup = useMemo(() => (spec ? setupOf(spec) : null), [spec]);
  return (
    <div class="group-bar">
      <HomeButton />
      <h2>
        {setup ? texts.game(setup.game).name : texts.play.title}{" "}
        <small>{setup && texts.rules(setup)}</small>
      </h2>
      {children}
    </div>
  );
}
