/** An error that the operator can fix. Its message is printed without a stack trace. */
export class StartupError extends Error {}

/** Another process holds the lock on DATA_DIR. */
export class DirectoryLockedError extends StartupError {}
