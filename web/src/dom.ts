// Small helpers for building the page. Text always enters it as text, never as markup.

type Attributes = Record<string, string | number>;
export type Content = Node | string;

function filled<Kind extends Element>(node: Kind, attributes: Attributes, content: Content[]) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...content);
  return node;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, content);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: Content[]
): SVGElementTagNameMap[Tag] {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);
}

export function button(label: Content, onClick: () => void, className = 'button') {
  const node = html('button', { type: 'button', class: className }, label);
  node.addEventListener('click', onClick);
  return node;
}

/** The core's messages quote what was typed between backticks. */
export function withCode(text: string): Content[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html('code', {}, part) : part));
}

/** An element of page.html. */
export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return node;
}

export function onClick(id: string, action: () => void): HTMLButtonElement {
  const node = byId(id, HTMLButtonElement);
  node.addEventListener('click', action);
  return node;
}

/** Unlike `disabled`, this lets a button keep the focus. Its action must do no harm meanwhile. */
export function setAvailable(node: Element, available: boolean): void {
  node.setAttribute('aria-disabled', String(!available));
}

export const paragraph = (text: string) => html('p', {}, ...withCode(text));

/** Words for screen readers alone. */
export const unseen = (text: string) => html('span', { class: 'unseen' }, text);

export const actions = (...buttons: Content[]) => html('div', { class: 'actions' }, ...buttons);

/** Shows the first items, and the rest on request. */
export function list(items: string[], shown: number, summary = `${items.length - shown} more`) {
  const bullets = (some: string[]) => html('ul', {}, ...some.map((item) => html('li', {}, item)));
  const parts: HTMLElement[] = shown > 0 ? [bullets(items.slice(0, shown))] : [];
  if (items.length > shown) {
    parts.push(html('details', {}, html('summary', {}, summary), bullets(items.slice(shown))));
  }
  return parts;
}

export function setVariables(node: HTMLElement, variables: Attributes): void {
  for (const [name, value] of Object.entries(variables)) {
    node.style.setProperty(`--${name}`, String(value));
  }
}

/** A picture that the core drew, and in which it has escaped all text. */
export function picture(source: string): Element {
  const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
  return document.importNode(parsed.documentElement, true);
}
