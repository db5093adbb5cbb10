/** Between the main process and the preload script. */
export const CHANNELS = { chooseFiles: "choose-files", confirm: "confirm", action: "action", open: "open" } as const;
