import { VEHICLE_CLASSES, type VehicleClass } from "./vehicle.js";

/** SUMO's vClasses, OpenSCENARIO's categories and OSI's types, in lower case without `_` or `-`. */
const OTHER_NAMES: Record<VehicleClass, string> = {
  car: "passenger private taxi hov vip authority evehicle custom1 custom2 vehicle suv sedan smallcar compactcar mediumcar luxurycar",
  van: "delivery emergency deliveryvan mediumvehicle",
  bus: "coach publictransport",
  truck: "army heavytruck semitractor transport workmachine landvehicle heavyvehicle truckbus lorry hgv",
  trailer: "semitrailer",
  motorcycle: "motorbike moped motorcyclist",
  bicycle: "bike cyclist riderlessbicycle scooter standupscooter micromobilitydevice",
  pedestrian: "person wheelchair walker pedestrian/bicycle",
  tram: "lightrail cablecar",
  train: "rail railurban railelectric railfast railslow cityrail subway",
  drone: "",
  other: "ship container aircraft watercraft animal ignoring unknown",
};

const CLASS_BY_NAME = new Map<string, VehicleClass>(
  VEHICLE_CLASSES.flatMap((own) =>
    `${own} ${OTHER_NAMES[own]}`
      .trim()
      .split(" ")
      .map((name) => [name, own] as const),
  ),
);

export function vehicleClassOf(name: string): VehicleClass | undefined {
  return CLASS_BY_NAME.get(name) ?? CLASS_BY_NAME.get(name.toLowerCase().replace(/^type_|[_\s-]/g, ""));
}
