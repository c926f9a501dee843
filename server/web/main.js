import { guardAgainstRepeats } from "./repeat-guard.js";
import { showScreen } from "./router.js";
import { session } from "./session.js";

const wake = () => document.hidden || session?.client.wake();

// Each screen chooses where it opens, as a story does at its present scene.
history.scrollRestoration = "manual";
guardAgainstRepeats();
addEventListener("hashchange", showScreen);
addEventListener("online", wake);
addEventListener("offline", wake);
document.addEventListener("visibilitychange", wake);
showScreen();
