export { type BrokerAddress, brokerAddress } from "./address.js";
export { LoginRefused } from "./connect.js";
export type { PlayerEvents } from "./inbox.js";
export { Mirror } from "./mirror.js";
export { Pace } from "./pace.js";
export { Publisher, type PublisherOptions } from "./publisher.js";
export { Subscriber, type SubscriberOptions } from "./subscriber.js";
