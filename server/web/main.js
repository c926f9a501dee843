import { showScreen } from "./router.js";
import { session } from "./session.js";

const wake = () => document.hidden || session?.client.wake();

addEventListener("hashchange", showScreen);
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
showScreen();
