// What is wrong with the files, and how far the proof has come.

/** @import { Json } from "/sdk/index.js" */
/** @import { Link } from "./link.js" */
import { counted, h } from "../dom.js";
import { badge, button, notice } from "../ui.js";

/** @param {Link} link */
export function status({ shown: { problems, run }, trouble }) {
  if (trouble) return badge(trouble, "bad");
  if (problems?.broken)
    return badge(run ? "Playing the last good draft" : "It cannot be played yet", "bad");
  if (!problems?.checked) return badge("Proving…");
  const [proofs, tests] = [problems.checked.proofs, problems.checked.tests].map(Object.values);
  const [proved, passed] = [
    proofs.every((each) => each === "proved"),
    tests.filter(Boolean).length,
  ];
  return [
    badge(proved ? "Proved" : "Not proved", proved ? "good" : "bad"),
    tests.length > 0 &&
      badge(
        `${passed} of ${counted(tests.length, "test")}`,
        passed < tests.length ? "bad" : "good",
      ),
  ];
}

/** @param {Link} link @param {Json} problem @param {number} number */
function line(link, { file, line, severity, message, suggestion, source, playable }, number) {
  const play = async () => {
    const { whole } = await link.ask("counterexample", { problem: number });
    const text = whole
      ? "This is where it leads. Step back to see each choice on the way."
      : "It goes on from here only with wounds or rare dice. Force the next step by hand.";
    notice(text);
  };
  return h(
    "li",
    { class: severity },
    h("b", null, `${file}, line ${line}: `),
    severity === "warning" && "Warning. ",
    message,
    source.trim() && h("code", null, source.trim().slice(0, 200)),
    suggestion && h("small", null, suggestion),
    playable && button("Play it through", play, { class: "small", "data-key": `play ${number}` }),
  );
}

/** @param {Link} link */
export function problemList(link) {
  const { problems = [], checked } = link.shown.problems ?? {};
  const lines = [
    ...problems.map((/** @type {Json} */ each, /** @type {number} */ n) => line(link, each, n)),
    ...(checked?.notes ?? []).map((/** @type {string} */ note) => h("li", null, note)),
  ];
  return (
    lines.length > 0 &&
    h("ul", { class: "panel problems", tabindex: 0, "aria-label": "Problems" }, lines)
  );
}
