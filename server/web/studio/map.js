// One episode's scenes, with the present one, and where bots go and die.

/** @import { Json } from "/sdk/index.js" */
/** @import { Link } from "./link.js" */
import { counted, fill, h, s } from "../dom.js";
import { selectField } from "../encounters/inputs.js";
import { showJump } from "./jump.js";

const [WIDE, TALL, ACROSS, DOWN] = [118, 40, 128, 66];

export class StoryMap {
  element = h("div", { class: "stack" });
  /** The episode that the author has turned to, until the story moves to another. */
  #chosen = "";
  #playing = "";
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  draw() {
    const { season, run, survey } = this.#link.shown;
    const [playing] = run.place.split(".");
    if (this.#playing !== playing) this.#chosen = this.#playing = playing;
    /** @type {Json[]} */
    const episodes = season.episodes;
    const episode = episodes.find(({ id }) => id === this.#chosen) ?? episodes[0];
    const counts = survey?.counts ?? {};
    /** @param {Json} each */
    const missed = ({ id, scenes }) =>
      Object.keys(scenes).filter((name) => survey && !counts[`scene ${id}.${name}`]).length;
    const turnTo = (/** @type {string} */ id) => ((this.#chosen = id), this.draw());
    const labels = episodes.map(
      (each) =>
        /** @type {[string, string]} */ ([
          each.id,
          `${each.title}${missed(each) ? ` (${missed(each)} unreached)` : ""}`,
        ]),
    );
    const scrolled = this.element.querySelector(".scroller")?.scrollLeft ?? 0;
    const chart = h("div", { class: "scroller bracket" }, this.#chart(episode, counts));
    fill(
      this.element,
      selectField("Episode", labels, episode.id, turnTo),
      chart,
      h(
        "small",
        null,
        survey
          ? `Of ${counted(counts.run, "run")} by bots${survey.done ? "" : ", so far"}: `
          : "Bots are playing. ",
        "the share that reach each scene, and † that have their death there. Dashed is never. Choose a scene to jump to it.",
      ),
    );
    chart.scrollLeft = scrolled;
  }

  /** @param {Json} episode @param {Record<string, number>} counts */
  #chart(episode, counts) {
    const { run, survey } = this.#link.shown;
    /** @type {string[][]} */
    const rows = episode.rows;
    const width = Math.max(...rows.map((row) => row.length)) * ACROSS + 24;
    const at = new Map(
      rows.flatMap((row, y) =>
        row.map((name, x) => [
          name,
          [width / 2 + (x - (row.length - 1) / 2) * ACROSS, y * DOWN + 4],
        ]),
      ),
    );
    const links = [...at].flatMap(([name, [x, y]]) =>
      episode.scenes[name].to.map((/** @type {string} */ to) => {
        const [toX, toY] = at.get(to) ?? [x, y];
        const d = `M${x} ${y + TALL}C${x} ${y + TALL + 22} ${toX} ${toY - 22} ${toX} ${toY}`;
        return s("path", { class: toY <= y && "back", d });
      }),
    );
    const percent = (/** @type {number} */ runs) =>
      `${Math.max(1, Math.round((100 * runs) / counts[`episode ${episode.id}`]))}%`;
    const boxes = [...at].map(([name, [x, y]]) => {
      const place = `${episode.id}.${name}`;
      const [runs, deaths] = [counts[`scene ${place}`], counts[`death ${place}`]];
      const figures = [runs ? percent(runs) : survey && "never", deaths && `† ${percent(deaths)}`]
        .filter(Boolean)
        .join(" ");
      const jump = () => showJump(this.#link, place);
      const looks = [
        run.visited.includes(place) && "visited",
        survey && !runs && "unreached",
        deaths && "deadly",
      ];
      return s(
        "g",
        {
          class: ["scene", ...looks.filter(Boolean)],
          role: "button",
          tabindex: 0,
          "data-key": place,
          "aria-current": place === run.place ? "step" : null,
          onclick: jump,
          onkeydown: (/** @type {KeyboardEvent} */ event) =>
            event.key === "Enter" && (event.preventDefault(), jump()),
        },
        s("title", null, `${name} ${episode.scenes[name].kind}`),
        s("rect", { x: x - WIDE / 2, y, width: WIDE, height: TALL, rx: 6 }),
        s("text", { x, y: y + 16 }, name.length > 16 ? `${name.slice(0, 15)}…` : name),
        s("text", { x, y: y + 32, class: "figures" }, figures),
      );
    });
    const height = rows.length * DOWN;
    const style = { "min-width": `${Math.round(width * 0.7)}px`, "max-width": `${width}px` };
    return s("svg", { class: "story-map", viewBox: `0 0 ${width} ${height}`, style }, links, boxes);
  }
}
