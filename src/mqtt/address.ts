import { InputError } from "../protocol/index.js";

export const DEFAULT_BROKER_PORT = 1883;

export interface BrokerAddress {
  /** Without credentials, so it may be shown. */
  url: string;
  username?: string;
  password?: string;
}

/** People do not escape a password's percent sign. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Credentials come from the URL, else from the environment. */
export function brokerAddress(given: string | undefined, localPort = DEFAULT_BROKER_PORT): BrokerAddress {
  const text = given ?? `127.0.0.1:${localPort}`;
  const url = URL.parse(text.includes("://") ? text : `mqtt://${text}`);
  // The text may hold a password, so the message does not repeat it.
  if (!url?.hostname || !["mqtt:", "mqtts:", "ws:", "wss:"].includes(url.protocol)) {
    throw new InputError("the broker's address must be of the form mqtt://HOST:PORT, mqtts://, ws:// or wss://");
  }
  const username = decoded(url.username) || process.env.ROADSTAGE_MQTT_USERNAME || undefined;
  const password = decoded(url.password) || process.env.ROADSTAGE_MQTT_PASSWORD || undefined;
  if (password && !username)
    throw new InputError("in MQTT a password needs a user name. Give it in the URL, or as ROADSTAGE_MQTT_USERNAME");
  return { url: `${url.protocol}//${url.host}${url.pathname === "/" ? "" : url.pathname}`, username, password };
}
