// The line to the console's module. src/orders.rs and src/page.rs list what goes each way.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {[x: number, y: number, width: number, height: number]} Area */
/**
 * @typedef {object} Status
 * @property {string | null} title
 * @property {string} link
 * @property {boolean} hasQuit
 * @property {boolean} isFullscreen
 * @property {boolean} showsPointer
 * @property {{label: string, isHeld: boolean}[]} choices
 * @property {{area: Area, typing: "name" | "digits" | "field"} | null} field
 * @property {{area: Area, button: string} | null} aim
 * @property {boolean} wantsPad
 */
/**
 * Gives bytes, a value for JSON, or `undefined` for no answer. The bytes that it is given are the
 * module's own, and last only for the call.
 * @typedef {(about: any, bytes: Bytes) => unknown} Answerer
 */
/** @typedef {{memory: WebAssembly.Memory, obey: (length: number) => void}} Exports */
/**
 * @typedef {object} Happenings
 * @property {Status} status Something in it has changed.
 * @property {void} start A console has been switched on.
 * @property {void} input The player has done something.
 * @property {void} activity The picture has changed, or there is sound.
 * @property {unknown} failure The module has panicked, and is gone.
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {Record<string, Answerer>} */
const answerers = {};
/** @type {Map<string, ((what: any) => void)[]>} */
const listeners = new Map();
/** @type {Exports | undefined} */
let running;
/** What the module is about to take. */
let heldOut = new Uint8Array();
/** @type {(() => void)[] | undefined} Orders that came while the module was busy with one. */
let postponed;

/** @param {Record<string, Answerer>} more */
export function answer(more) {
  Object.assign(answerers, more);
}

/**
 * @template {keyof Happenings} Name
 * @param {Name} name
 * @param {(what: Happenings[Name]) => void} listener
 */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/**
 * @template {keyof Happenings} Name
 * @param {Name} name
 * @param {Happenings[Name]} [what]
 */
export function emit(name, what) {
  listeners.get(name)?.forEach((listener) => listener(what));
}

/**
 * Gives a function that makes the new instance the one that takes the orders.
 * @param {WebAssembly.Module} module
 */
export async function instantiate(module) {
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(exports.memory.buffer, at >>> 0, length >>> 0);
  const page = {
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => number} */
    ask: (json, jsonLength, bytes, length) =>
      reply(JSON.parse(decoder.decode(view(json, jsonLength))), view(bytes, length)),
    /** @type {(to: number, length: number) => void} */
    take: (to, length) => view(to, length).set(heldOut),
  };
  const instance = await WebAssembly.instantiate(module, { page });
  const exports = /** @type {Exports} */ (instance.exports);
  return () => void (running = exports);
}

export function discard() {
  running = undefined;
}

export function isRunning() {
  return running !== undefined;
}

/**
 * @param {string | object} question
 * @param {Bytes} bytes
 */
function reply(question, bytes) {
  const [name, about] = typeof question === "string" ? [question] : Object.entries(question)[0];
  const given = answerers[name](about, bytes);
  if (given === undefined) return -1;
  heldOut = given instanceof Uint8Array ? /** @type {Bytes} */ (given) : toJson(given);
  return heldOut.length;
}

/**
 * Half of a surrogate pair is no text to Rust. The encoder replaces it.
 * @param {unknown} value
 */
function toJson(value) {
  const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ part) =>
    typeof part === "string" ? decoder.decode(encoder.encode(part)) : part;
  return encoder.encode(JSON.stringify(value, wellFormed));
}

/**
 * @param {object} order
 * @param {Bytes} [attachment]
 * @returns {string | undefined} Why the order was not carried out.
 */
export function give(order, attachment) {
  if (!running) return "the console is switched off";
  if (postponed) return void postponed.push(() => give(order, attachment));

  let refusal;
  answer({ attachment: () => attachment, refuse: (why) => void (refusal = why) });
  /** @type {(() => void)[]} */
  const later = (postponed = []);
  try {
    heldOut = toJson(order);
    running.obey(heldOut.length);
  } catch (error) {
    running = undefined;
    refusal = "the console has failed";
    later.push(() => emit("failure", error));
  }
  postponed = undefined;
  later.forEach((run) => run());
  return refusal;
}

/**
 * Gives the running console an order.
 * @param {string} name
 * @param {unknown} [about]
 * @param {Bytes} [attachment]
 */
export function tell(name, about = null, attachment) {
  return give({ console: { [name]: about } }, attachment);
}

/** @type {typeof tell} The same, for something that the player did. */
export function input(name, about, attachment) {
  if (!postponed) emit("input");
  return tell(name, about, attachment);
}

answer({ status: (status) => emit("status", status) });
