export { type BrokerAddress, brokerAddress } from "./address.js";
export { LoginRefused } from "./connect.js";
export { Pace, type Speed } from "./pace.js";
export { Publisher, type PublisherOptions } from "./publisher.js";
export { Subscriber, type SubscriberEvents, type SubscriberOptions } from "./subscriber.js";
