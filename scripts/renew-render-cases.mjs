process.env.RENEW_PICTURES = "1";
process.argv.splice(2, 0, "test/render/");
await import("./test.mjs");
