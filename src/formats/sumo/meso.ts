export const MESO_WARNING =
  "this is a mesoscopic run (--mesosim), which keeps vehicles in queues on edges. Their positions are SUMO's estimates, with no lane: they may jump, overlap or lie off the drawn lanes";
