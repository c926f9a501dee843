// Run by test_js.py against a real server: node scenarios.mjs NAME ADDRESS
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { hex, hmac, sha256 } from "../../../client_sdk/js/bytes.js";
import * as sdk from "../../../client_sdk/js/index.js";

const [name, address] = process.argv.slice(2);

/** A socket that goes deaf whenever `deafens` says so, as one does when a phone sleeps. */
const faulty = (deafens) =>
  class extends WebSocket {
    send(frame) {
      super.send(frame);
      if (deafens(JSON.parse(frame), this)) this.onmessage = null;
    }
  };

const reaches = (client, wanted) =>
  new Promise((resolve) => client.onState((state, error) => state === wanted && resolve(error)));

async function standStill(room) {
  for await (const prompt of room.prompts()) await room.act(prompt, prompt.default);
}

const scenarios = {
  hashes() {
    for (let length = 0; length < 200; length++) {
      const text = "é".repeat(length % 3) + "x".repeat(length);
      const key = createHash("sha256").update(text).digest();
      assert.equal(hex(sha256(new TextEncoder().encode(text))), key.toString("hex"));
      assert.equal(hex(hmac(key, text)), createHmac("sha256", key).update(text).digest("hex"));
    }
  },

  async replay() {
    const client = await sdk.connect(address, { name: "Ash" });
    // Its nonce makes the dice random. In a Duel, some are sure to be rolled.
    const room = await client.createRoom("duel", { pace: "quick" });
    await standStill(room);
    client.close();
    const replay = await (await fetch(`${address}/api/replays/${room.id}`)).json();
    assert.equal(sdk.verifyReplay(replay), replay.dice.rolled);
    assert.equal(replay.dice.nonces[client.player], room.nonce);
    const rolling = (copy) => copy.updates.flatMap((u) => u.events).find((event) => event.dice);
    for (const forge of [
      (copy) => rolling(copy).dice[0][1]++,
      (copy) => (rolling(copy).dice[0][0] = 0),
      (copy) => (rolling(copy).roll = 101),
      (copy) => (copy.dice.seed = "00".repeat(32)),
      (copy) => (copy.dice.nonces = {}),
      (copy) => copy.dice.rolled++,
      (copy) => copy.format++,
    ]) {
      const copy = structuredClone(replay);
      forge(copy);
      assert.throws(() => sdk.verifyReplay(copy), sdk.Unverified, String(forge));
    }
  },

  async reseeded() {
    const replay = await (await fetch(address)).json();
    assert.equal(replay.dice.earlier.length, 1);
    assert.equal(sdk.verifyReplay(replay), replay.dice.rolled);
    replay.dice.earlier = [replay.dice.seed];
    assert.throws(() => sdk.verifyReplay(replay), sdk.Unverified);
  },

  async lostReplies() {
    const seen = new Set();
    const firstTime = (what) => !seen.has(what) && seen.add(what);
    const WebSocket = faulty(({ type, prompt }, socket) => {
      const lost =
        (type === "room.create" || (type === "act" && seen.size < 4)) && firstTime(prompt);
      if (lost) setTimeout(() => socket.onclose({ code: 1006 }));
      return lost;
    });
    const client = await sdk.connect(address, { name: "Ash", WebSocket });
    const room = await client.createRoom("arena", { bots: 1, pace: "quick" });
    assert.deepEqual(client.seated, [room.id]);
    await standStill(room);
    assert.equal(seen.size, 4);
    const fresh = await client.join({ room: room.id, since: 0 });
    assert.notEqual(fresh, room);
    const fight = (events) => events.slice(events.findIndex(({ type }) => type === "entered"));
    assert.deepEqual(fight(room.events), fight(fresh.events));
    assert.deepEqual(room.view, fresh.view);
    assert.deepEqual(client.seated, []);
    assert.deepEqual((await client.request("room.list")).rooms, []);
    client.close();
  },

  async heartbeat() {
    let pings = 0;
    const WebSocket = faulty(({ type }) => type === "ping" && ++pings === 1);
    const client = await sdk.connect(address, { name: "Ash", WebSocket, heartbeat: 0.5 });
    await reaches(client, "reconnecting");
    assert.deepEqual(await client.request("wallet"), { honor: 0, valor: 0, auctorati: 0 });
    client.close();
  },

  async kickedWhileAway() {
    let socket;
    const WebSocket = faulty((_, own) => void (socket = own));
    const host = await sdk.connect(address, { name: "Host" });
    const guest = await sdk.connect(address, { name: "Ash", WebSocket });
    const hosted = await host.createRoom("arena", { seats: 4 });
    const room = await guest.join({ room: hosted.id });
    socket.onmessage = null;
    await hosted.kick(guest.player);
    socket.onclose({ code: 1006 });
    await assert.rejects(room.prompts().next(), sdk.Refused);
    assert.equal(room.refusal.code, "forbidden");
    assert.deepEqual(guest.seated, []);
  },

  async everyCallEnds() {
    await assert.rejects(sdk.connect(address, { name: "Ash \ud83d" }), /half of a character/);
    const client = await sdk.connect(address, { name: "Ash" });
    const states = [];
    client.onState((state) => states.push(state));
    const say = (text) => client.request("chat.send", { text, channel: "party" });
    const calls = [say("\ud83d"), say("é".repeat(2 ** 19))];
    for (let n = 0; n < 12; n++) calls.push(say("x".repeat(40_000)), client.request("wallet"));
    const [half, huge, ...rest] = await Promise.all(calls.map((call) => call.catch((e) => e)));
    assert.match(half.message, /half of a character/);
    assert.match(huge.message, /at most 1 MiB/);
    const large = [...Array(10).fill("bad_request"), "rate_limited", "rate_limited"];
    assert.deepEqual(
      rest.map((outcome) => outcome.code ?? outcome.valor),
      large.flatMap((code) => [code, 0]),
    );
    assert.deepEqual(states, []);
  },

  async requestsThatCloseTheSocket() {
    const sent = [];
    const WebSocket = faulty(({ type }, socket) => {
      const code = { catalog: 1009, inventory: 1011 }[type];
      if (code) setTimeout(() => socket.onclose({ code }));
      return code && sent.push(type);
    });
    const client = await sdk.connect(address, { name: "Ash", WebSocket });
    await assert.rejects(client.request("catalog"), { code: "bad_request" });
    await assert.rejects(client.request("inventory"), { code: "unavailable" });
    assert.deepEqual(sent, ["catalog", ...Array(10).fill("inventory")]);
    assert.equal((await client.request("wallet")).valor, 0);
  },

  async refusals() {
    await assert.rejects(sdk.connect(address, { token: "t_none" }), { code: "unauthenticated" });
    await assert.rejects(sdk.connect(`${address}/elsewhere`, { name: "Ash" }), sdk.Disconnected);
    const first = await sdk.connect(address.replace("http://", ""), { name: "Ash" });
    await assert.rejects(first.createRoom("chess"), sdk.Refused);
    const closed = reaches(first, "closed");
    const second = await sdk.connect(address, { token: first.token });
    assert.ok((await closed) instanceof sdk.Displaced);
    await assert.rejects(first.request("wallet"), sdk.Displaced);
    assert.equal(second.player, first.player);
    second.close();
  },
};

await scenarios[name]();
console.log("passed");
process.exit();
