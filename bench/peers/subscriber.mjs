// A subscriber that only parses. It ends after so many messages.
import mqtt from "mqtt";

const client = await mqtt.connectAsync(process.argv[2]);
let left = Number(process.argv[3]);
client.on("message", (_topic, payload) => {
  JSON.parse(payload.toString());
  if (--left === 0) process.exit(0);
});
await client.subscribeAsync("roadstage/+/updates");
console.log("subscribed");
