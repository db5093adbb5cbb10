import { InputError } from "../protocol/index.js";

export const DEFAULT_BROKER_PORT = 1883;

export interface BrokerAddress {
  /** Without credentials, so it may be shown. */
  url: string;
  username?: string;
  password?: string;
}

/** Credentials come from the URL, else from the environment. */
export function brokerAddress(given: string | undefined, localPort = DEFAULT_BROKER_PORT): BrokerAddress {
  const text = given ?? `127.0.0.1:${localPort}`;
  const url = URL.parse(text.includes("://") ? text : `mqtt://${text}`);
  // The text may hold a password, so the message does not repeat it.
  if (!url?.hostname || !["mqtt:", "mqtts:", "ws:", "wss:"].includes(url.protocol)) {
    throw new InputError("the broker's address must be of the form mqtt://HOST:PORT, mqtts://, ws:// or wss://");
  }
  const decoded = (part: string) => (/%(?![0-9a-f]{2})/i.test(part) ? part : decodeURIComponent(part));
  return {
    url: `${url.protocol}//${url.host}${url.pathname === "/" ? "" : url.pathname}`,
    username: decoded(url.username) || process.env.ROADSTAGE_MQTT_USERNAME,
    password: decoded(url.password) || process.env.ROADSTAGE_MQTT_PASSWORD,
  };
}
