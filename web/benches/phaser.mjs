// The peer: Phaser's Arcade Physics on a room from `benches/rooms.py course`. 1,000 bodies of the
// hero's size run, turn at walls and jump. Prints nanoseconds for one body's tick, best of three.

import { readFileSync } from "node:fs";
import { withPage } from "../tests/browser.mjs";

const course = readFileSync(process.argv[2], "utf8").match(/^[#.S]{200,}$/gm) ?? [];

/** @param {string[]} rows */
const race = (rows) =>
  new Promise((done) => {
    const [BODIES, TICKS] = [1000, 600];
    const Phaser = /** @type {any} */ (window).Phaser;
    /** @this {any} */
    function create() {
      const data = rows.map((row) => [...row].map((tile) => (tile === "#" ? 1 : -1)));
      const layer = this.make.tilemap({ data, tileWidth: 16, tileHeight: 16 }).createLayer(0, []).setCollision(1);
      const zones = Array.from({ length: BODIES }, (_, i) => {
        const zone = this.physics.add.existing(this.add.zone(32 + ((i * 37) % 4000), 48 + (i % 10) * 96, 8, 14));
        zone.body.setMaxVelocity(400, 300);
        return Object.assign(zone, { heading: i % 2 ? 1 : -1 });
      });
      const world = this.physics.world;
      world.addCollider(zones, layer);
      let best = Infinity;
      for (let round = 0; round < 3; round++) {
        const start = performance.now();
        for (let tick = 0; tick < TICKS; tick++) {
          zones.forEach((zone, i) => {
            const { blocked, velocity } = zone.body;
            if (blocked.left) zone.heading = 1;
            else if (blocked.right) zone.heading = -1;
            velocity.x = 110 * zone.heading;
            if (blocked.down && (tick + i) % 40 === 0) velocity.y = -260;
          });
          world.update(0, 1000 / 60 + 1e-9);
          world.postUpdate();
        }
        best = Math.min(best, performance.now() - start);
      }
      done({ ns_per_body_tick: Math.round((best * 1e6) / BODIES / TICKS) });
    }
    const physics = { default: "arcade", arcade: { gravity: { y: 900 }, useTree: false } };
    void new Phaser.Game({ type: Phaser.HEADLESS, audio: { noAudio: true }, banner: false, physics, scene: { create } });
  });

await withPage({ faulty: true }, async (page) => {
  await page.addScriptTag({ path: `${import.meta.dirname}/../node_modules/phaser/dist/phaser.min.js` });
  console.log(JSON.stringify(await page.evaluate(race, course)));
});
