export { bridgeEsmini, esminiPlayerWithRoad, listenToEsmini } from "./esmini/bridge.js";
export { ESMINI_UDP_PORT, EsminiListener } from "./esmini/esmini-listener.js";
export { EsminiPlayer } from "./esmini/esmini-player.js";
export { type Attach, type Outlet, type PacedOptions, publishAtPace } from "./paced-publishing.js";
export { untilStopped, whenStopped } from "./stopping.js";
export { attributeListOf, DEFAULT_ATTRIBUTES } from "./sumo/attribute-list.js";
export { bridgeSumo, sumoPlayerWithRoad } from "./sumo/bridge.js";
export { SumoPlayer } from "./sumo/sumo-player.js";
