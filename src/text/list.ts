/** Of a list that is typed with commas or spaces between its items. */
export const listItems = (text: string): string[] => text.split(/[,\s]+/).filter(Boolean);
