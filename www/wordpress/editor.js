// The block in WordPress's editor: its settings, and the server's own markup as a preview.
// WordPress loads this file as it is, and supplies all that it uses in `wp`.
(({ blockEditor, blocks, components, element, htmlEntities, i18n, serverSideRender }) => {
  const { createElement: h, useEffect, useRef } = element;
  const { __ } = i18n;
  const DOMAIN = "sticks-and-beans";
  const { script, settings } = window.sticksAndBeans;

  /**
   * @param {string} name
   * @param {object} field As tools/build/wordpress-settings.ts describes it.
   * @param {string | boolean | undefined} stored
   * @param {(value: string | boolean | undefined) => void} set
   */
  function control(name, { label, help, choices, lines }, stored, set) {
    const shared = {
      key: label,
      label: __(label, DOMAIN),
      help: help && __(help, DOMAIN),
      onChange: (value) => set(value || undefined),
    };
    if (settings.switches.includes(name))
      return h(components.ToggleControl, { ...shared, checked: !!stored });
    // WordPress stores an Author's `<` and `&` as entities.
    const value = htmlEntities.decodeEntities(stored ?? "");
    if (lines) return h(components.TextareaControl, { ...shared, value });
    if (!choices) return h(components.TextControl, { ...shared, value });
    const options = Object.entries({ ...choices, [value]: choices[value] ?? value }).map(
      ([value, text]) => ({ value, label: __(text, DOMAIN) }),
    );
    return h(components.SelectControl, { ...shared, value, options });
  }

  /** @param {Document} page The editor's canvas, which may be a frame of its own. */
  function addGameScript(page) {
    if (page.querySelector("script[data-ancient-game]")) return;
    const tag = Object.assign(page.createElement("script"), { type: "module", src: script });
    tag.dataset.ancientGame = "";
    page.head.append(tag);
  }

  function Edit({ name: block, attributes, setAttributes }) {
    const ref = useRef(null);
    useEffect(() => addGameScript(ref.current.ownerDocument), []);
    const { mode = "" } = attributes;
    const panels = Object.entries(settings.panels).map(([title, fields], index) =>
      h(
        components.PanelBody,
        { key: title, title: __(title, DOMAIN), initialOpen: index === 0 },
        Object.entries(fields)
          .filter(([name, { modes }]) => !modes || modes.includes(mode) || attributes[name])
          .map(([name, field]) =>
            control(name, field, attributes[name], (value) => setAttributes({ [name]: value })),
          ),
      ),
    );
    // A press on the preview selects the block, and plays nothing.
    const preview = h(serverSideRender, {
      block,
      attributes: { ...attributes, muted: true },
      httpMethod: "POST",
    });
    return h(
      "div",
      blockEditor.useBlockProps({ ref }),
      h(blockEditor.InspectorControls, null, panels),
      h(components.Disabled, null, preview),
    );
  }

  blocks.registerBlockType("sticks-and-beans/game", { edit: Edit, save: () => null });
})(window.wp);
