// What this browser remembers. Where storage is forbidden, it lasts until the tab closes.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`trialmaster.${name}`);
  } catch {
    return null;
  }
}

/** Returns whether it will last. @param {string} name @param {string | null} value Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`trialmaster.${name}`);
    else localStorage.setItem(`trialmaster.${name}`, value);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
