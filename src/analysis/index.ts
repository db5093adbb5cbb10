export { AttributeCatalog } from "./attribute-catalog.js";
export { attributesOfFilter, matcherOf, tryFilter } from "./filter.js";
export type { Filter } from "./filter-syntax.js";
export { Outlooks } from "./outlook.js";
export { fieldOf, isAttributeName, type ReadField, summaryOf, unknownNameText } from "./scene-fields.js";
export { SignalLog } from "./signal-log.js";
export { Statistics } from "./statistics.js";
export { rankOf, VehicleIndex } from "./vehicle-index.js";
