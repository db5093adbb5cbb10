import { InputError } from "../frame/index.js";

export const DEFAULT_BROKER_PORT = 1883;

export interface BrokerAddress {
  /** Without credentials, so it may be shown. */
  url: string;
  username?: string;
  password?: string;
}

/** Decodes escapes where it can, since people leave a password's percent sign unescaped. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * People do not escape a password's `@`, `#`, `/` or `?`, at which a URL parser would end it and take the rest for a host. So all
 * before the last `@` is the user name and the password, unless that `@` is plainly in a WebSocket's path.
 */
function splitCredentials(text: string): { url: string; username: string; password: string } {
  const [, scheme = "mqtt://", rest = ""] = /^([a-z]+:\/\/)?(.*)$/is.exec(text.trim())!;
  const at = rest.lastIndexOf("@");
  const isInPath = /^ws/i.test(scheme) && /^[^:@]*\/[^:]*$/.test(rest);
  if (at < 0 || isInPath) return { url: scheme + rest, username: "", password: "" };
  const [username = "", ...password] = rest.slice(0, at).split(":");
  return { url: scheme + rest.slice(at + 1), username: decoded(username), password: decoded(password.join(":")) };
}

/** Credentials come from `login`, which is taken as it is, else from the URL, else from the environment. */
export function brokerAddress(
  given: string | undefined,
  localPort = DEFAULT_BROKER_PORT,
  login: Omit<BrokerAddress, "url"> = {},
): BrokerAddress {
  const parts = splitCredentials(given ?? `127.0.0.1:${localPort}`);
  const url = URL.parse(parts.url);
  // The text may hold a password, so the message does not repeat it.
  if (!url?.hostname || !["mqtt:", "mqtts:", "ws:", "wss:"].includes(url.protocol)) {
    throw new InputError("the broker's address must be of the form mqtt://HOST:PORT, mqtts://, ws:// or wss://");
  }
  const username = login.username || parts.username || process.env.ROADSTAGE_MQTT_USERNAME || undefined;
  const password = login.password || parts.password || process.env.ROADSTAGE_MQTT_PASSWORD || undefined;
  if (password && !username) {
    const remedy = login.password ? "" : ". Give it in the URL, or as ROADSTAGE_MQTT_USERNAME";
    throw new InputError(`in MQTT a password needs a user name${remedy}`);
  }
  return { url: `${url.protocol}//${url.host}${url.pathname === "/" ? "" : url.pathname}`, username, password };
}
