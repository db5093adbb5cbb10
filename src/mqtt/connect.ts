import { randomBytes } from "node:crypto";
import { Socket } from "node:net";
import type { IClientOptions, MqttClient } from "mqtt";
import { errorCode, InputError } from "../frame/index.js";
import type { BrokerAddress } from "./address.js";

/** A broker that is started together with us needs a moment. */
const PATIENCE_MS = 5000;
const RETRY_MS = 250;
/** CONNACK's codes for a bad user name or password, and for "not authorised". */
const isRefusal = (code: string) => code === "4" || code === "5";
const isUntrusted = (code: string) => /CERT|SIGNATURE/.test(code);

/** MQTT promises to take client ids of up to 23 characters. */
const OWN_PREFIX = `roadstage-${randomBytes(6).toString("base64url")}`;
let clientCount = 0;

/** Whether `connectBroker` made this client, in this process. */
export const isOwnClient = (clientId: string): boolean => clientId.startsWith(OWN_PREFIX);

/** A broker has turned down our user name and password, or our lack of them. */
export class LoginRefused extends InputError {
  /** Says so with no advice, which depends on where they are typed. */
  readonly summary: string;

  constructor({ url, username }: BrokerAddress) {
    const cause = username ? "refused the user name or password" : "wants a user name and password";
    const remedy = "Give them in the URL, or as ROADSTAGE_MQTT_USERNAME and ROADSTAGE_MQTT_PASSWORD";
    super(`cannot use the MQTT broker at ${url}: it ${cause}. ${remedy}`);
    this.summary = `the broker at ${url} ${cause}`;
  }
}

function explain(error: Error | undefined): string {
  const code = errorCode(error);
  if (isUntrusted(code)) {
    return `its certificate is not trusted (${error?.message}). For a private CA, set NODE_EXTRA_CA_CERTS to its file`;
  }
  if (code === "ECONNREFUSED")
    return "nothing listens there. Start the viewer, `roadstage record` or your broker first";
  return error?.message || "it does not answer as an MQTT broker";
}

/** Fails if the broker cannot be had at first. After that, the client connects again by itself. */
export async function connectBroker(
  { url, username, password }: BrokerAddress,
  will?: IClientOptions["will"],
): Promise<MqttClient> {
  const { default: mqtt } = await import("mqtt");
  const client = mqtt.connect(url, {
    ...{ username, password, will },
    clientId: OWN_PREFIX + (clientCount++).toString(36),
    reconnectPeriod: RETRY_MS,
    reconnectOnConnackError: true,
    connectTimeout: PATIENCE_MS,
    resubscribe: false,
    // The library would otherwise fill a table of 65,536 buffers at the start.
    writeCache: false,
  });
  client.on("connect", () => client.stream instanceof Socket && client.stream.setNoDelay(true));
  return new Promise((resolve, reject) => {
    let lastError: Error | undefined;
    let connected = false;
    const fail = () => {
      clearTimeout(timer);
      client.end(true);
      if (isRefusal(errorCode(lastError))) reject(new LoginRefused({ url, username }));
      else reject(new InputError(`cannot use the MQTT broker at ${url}: ${explain(lastError)}`));
    };
    const timer = setTimeout(fail, PATIENCE_MS);
    client.on("error", (error) => {
      lastError = error;
      if (!connected && (isRefusal(errorCode(error)) || isUntrusted(errorCode(error)))) fail();
    });
    client.once("connect", () => {
      connected = true;
      clearTimeout(timer);
      resolve(client);
    });
  });
}
