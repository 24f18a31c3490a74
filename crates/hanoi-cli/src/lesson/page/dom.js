// Small helpers for the document. Strings always enter it as text, never as markup.

/** @typedef {Node | string} Content */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: Content[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
};

/** @type {(tag: string, attributes: Attributes, ...children: Content[]) => Element} */
export const svg = (tag, attributes, ...children) => {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
};

/**
 * The tag for a template that mixes text, numbers and elements.
 * @param {TemplateStringsArray} texts
 * @param {(Content | number)[]} values
 */
export function phrase(texts, ...values) {
  const fragment = new DocumentFragment();
  texts.forEach((text, index) => {
    const value = values[index] ?? "";
    fragment.append(text, typeof value === "number" ? `${value}` : value);
  });
  return fragment;
}

/** @param {Content[]} parts */
export function joined(parts) {
  const fragment = new DocumentFragment();
  fragment.append(...parts);
  return fragment;
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Greys out a button that has nothing to do. Unlike `disabled`, this lets it keep the focus.
 * @param {string} id
 * @param {boolean} isUseful
 */
export function enable(id, isUseful) {
  set(byId(id), { "aria-disabled": !isUseful });
}

/**
 * Gives each button, named by its id, the action that it takes unless it is greyed out.
 * @param {Record<string, () => void>} actions
 */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", () => {
      if (byId(id).getAttribute("aria-disabled") !== "true") action();
    });
  }
}
