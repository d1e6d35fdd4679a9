/** Creates an element, as in `element("button", { textContent: "Yes" })`. */
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
