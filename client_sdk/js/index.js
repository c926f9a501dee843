export { connect } from "./client.js";
export { verifyReplay } from "./dice.js";
export { Disconnected, Displaced, Refused, TrialmasterError, Unverified } from "./errors.js";
export { merged } from "./patch.js";
export { Tournament } from "./tournaments.js";
