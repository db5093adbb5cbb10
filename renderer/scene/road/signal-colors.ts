/** All in sRGB, as 0xrrggbb. */
export const RED = 0xff2d1f;
export const AMBER = 0xffb400;
export const GREEN = 0x19f07a;
/** A green that has to give way is darker, as it is in sumo-gui. */
export const MINOR_GREEN = 0x0a9e52;
const OFF = 0xa9aeb4;

/** By SUMO's letters: the colour of a movement's stop line, and that of its arrow's tip. Others are not drawn. */
export const MOVEMENT_COLORS: Readonly<Record<string, readonly [line: number, tip: number]>> = {
  r: [RED, RED],
  s: [RED, MINOR_GREEN],
  u: [RED, AMBER],
  y: [AMBER, AMBER],
  Y: [AMBER, AMBER],
  g: [MINOR_GREEN, MINOR_GREEN],
  G: [GREEN, GREEN],
  o: [OFF, AMBER],
  O: [OFF, OFF],
};
