import { downloadFile } from '../../ui/download.ts';
import { formatLocalIsoDate } from '../../utilities/local-day.ts';

/** Such as `deadhead-halcyon-freight-2027-01-08.json`. */
export function formatFileName(name: string, extension: string): string {
  const nameParts = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const day = formatLocalIsoDate(Date.now());
  return `${['deadhead', ...nameParts, day].join('-').toLowerCase()}.${extension}`;
}

export function exportText(text: string, name: string): Promise<boolean> {
  return exportFile(new File([text], formatFileName(name, 'json'), { type: 'application/json' }));
}

/** Opens the share sheet on a phone, where a download is hard to find again. False if cancelled. */
export async function exportFile(file: File): Promise<boolean> {
  if (matchMedia('(pointer: coarse)').matches && 'share' in navigator) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      // Android refuses to share JSON, so any error but the player's cancellation leads to a download.
      if ((error as Error).name === 'AbortError') return false;
    }
  }
  downloadFile(file);
  return true;
}
