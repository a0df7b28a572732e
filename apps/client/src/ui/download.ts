/** Long enough for a browser that prompts before it reads the blob. */
const REVOKE_DELAY_MS = 60_000;

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}
