import type { JSX } from "preact";

const PATHS = {
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.2v-5.5h3.6V20H18V10",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  rules: "M12 7c-2-2-6-2.5-9-2v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  friends:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20c0-8 14-8 14 0M16 4.5c3.5 1 3.5 5 0 6M18 14.5c2.5.7 4 2.5 4 5.5",
  link: "M10 14a4 4 0 005.7 0l3.3-3.3A4 4 0 0013.3 5L12 6.3M14 10a4 4 0 00-5.7 0L5 13.3A4 4 0 0010.7 19l1.3-1.3",
  say: "M4 5h16v11h-9l-4 4v-4H4z",
  menu: "M4 7h16M4 12h16M4 17h16",
};

export type IconButtonProps<Name = keyof typeof PATHS> = Omit<
  JSX.IntrinsicElements["button"],
  "icon" | "label"
> & {
  icon: Name;
  label: string;
  /** What shows beside the icon, if the label is too long for that. */
  short?: string;
  [hook: `data-${string}`]: unknown;
};

/** A button for a set of icons. Its label shows beside the icon where there is room. */
export const iconButton =
  <Name extends string>(paths: Record<Name, string>) =>
  ({ icon, label, short = label, ...rest }: IconButtonProps<Name>): JSX.Element => (
    <button type="button" class="icon" title={label} aria-label={label} {...rest}>
      <svg viewBox="0 0 24 24" data-icon={icon} aria-hidden="true">
        <path d={paths[icon]} />
      </svg>
      <span>{short}</span>
    </button>
  );

export const IconButton = iconButton(PATHS);
