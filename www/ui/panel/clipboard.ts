/** Whether all of `text` reached the clipboard. If not, the field is left selected. */
export async function copy(
  field: HTMLInputElement | HTMLTextAreaElement,
  text = field.value,
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http, as on a home network, has only the old way. Left alone, that copies the field.
    let supplied = false;
    const supply = (event: Event): void => {
      const { clipboardData } = event as ClipboardEvent;
      if (!clipboardData) return;
      clipboardData.setData("text/plain", text);
      event.preventDefault();
      supplied = true;
    };
    field.addEventListener("copy", supply);
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    field.removeEventListener("copy", supply);
    return copied && supplied;
  }
}
