// The paper clip of a phone's composer.

/**
 * @param {HTMLElement} phone
 * @param {(name: string, content: string) => void} send Gets a file's content in base64.
 */
export function offerFiles(phone, send) {
  const input = /** @type {HTMLInputElement} */ (phone.querySelector("[data-file]"));
  phone.querySelector("[data-attach]")?.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => send(file.name, String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
    input.value = ""; // or the same file, once edited, could not be sent again
  });
}
