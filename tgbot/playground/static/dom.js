// Text only ever enters the page as text nodes: nothing here parses HTML.

export function element(tag, properties = {}, ...children) {
  const { data = {}, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  Object.assign(node.dataset, data);
  node.append(...children.filter(Boolean));
  return node;
}

const drawnFrom = new WeakMap();

// Leaves a node alone unless its source has changed, so focus and selections survive.
export function redraw(node, source, children) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  node.replaceChildren(...children().filter(Boolean));
}

export const tint = (id) => `tint-${Math.abs(id) % 6}`;
export const initial = (name) => [...name][0].toUpperCase();
