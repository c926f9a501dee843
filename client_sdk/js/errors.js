export class TrialmasterError extends Error {
  name = this.constructor.name;
}

export class Refused extends TrialmasterError {
  /** @param {import("./protocol.js").ErrorCode} code @param {string} message @param {string} [field] */
  constructor(code, message, field) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

export class Disconnected extends TrialmasterError {}
export class Displaced extends Disconnected {}
export class Unverified extends TrialmasterError {}
