import type { IPublishPacket, MqttClient } from "mqtt";

const MOST_TRIES = 3;

/**
 * MQTT 3.1.1 has no way to refuse a message, so a broker drops the connection at one above its size limit. The client
 * would connect again and resend it without end. This gives such a message up, and tells `onGivenUp`.
 */
export function giveUpOversize(client: MqttClient, onGivenUp: (topic: string, bytes: number) => void): void {
  // After connecting, the client resends what is unconfirmed one by one, so the last that it sent is to blame.
  let sent: IPublishPacket | undefined;
  let suspect = { messageId: 0, tries: 0 };
  client.on("packetsend", (packet) => {
    if (packet.cmd === "publish") sent = packet;
  });
  client.on("connect", () => {
    suspect = { messageId: 0, tries: 0 };
  });
  client.on("close", () => {
    const { messageId, topic = "", payload = "" } = sent ?? {};
    sent = undefined;
    if (!messageId || !client.outgoing[messageId]) return;
    suspect = { messageId, tries: suspect.messageId === messageId ? suspect.tries + 1 : 1 };
    if (suspect.tries < MOST_TRIES) return;
    client.removeOutgoingMessage(messageId);
    onGivenUp(topic, Buffer.byteLength(payload));
  });
}
