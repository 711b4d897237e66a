import { expect, it } from "vitest";
import { draw } from "./draw.ts";

async function qrFor(url) {
  return (await draw({ card: { text: "Pair", link: { label: "Web chat", url } } })).qr;
}

it("draws a QR code only for a pairing link that a phone can open", async () => {
  expect((await qrFor("http://hintling.example:4870/join/ABC")).image).toMatch(/^data:image\/svg/);
  expect(await qrFor("http://localhost:4870/join/ABC")).toEqual({ image: null });
  expect(await qrFor("http://hintling.example:4870/parent/enter/ABC")).toBeNull();
});
