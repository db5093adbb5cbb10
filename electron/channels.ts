/** Between the main process and the preload script. */
export const CHANNELS = { chooseFiles: "choose-files", action: "action", open: "open" } as const;
