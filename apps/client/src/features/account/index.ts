export { BackupBanner } from './BackupBanner.tsx';
export { Page } from './Page.tsx';
