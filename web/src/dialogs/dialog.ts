// What all dialogs share, and the one that asks before something is lost.
import { byId, html, onClick } from '../dom';

/** The dialog of this name, which the button `open-NAME` opens. */
export function dialogNamed(name: string, onOpen?: () => void) {
  const element = byId(`${name}-dialog`, HTMLDialogElement);
  const open = () => {
    element.showModal();
    onOpen?.();
  };
  onClick(`open-${name}`, open);
  element.querySelector('.close')?.addEventListener('click', () => element.close());
  // Back and Forward open another puzzle, and the dialog may be about this one.
  window.addEventListener('hashchange', () => element.close());
  return { element, open };
}

export function confirmed(question: string, yes: string, no: string): Promise<boolean> {
  const answers = html(
    'form',
    { method: 'dialog', class: 'actions' },
    html('button', { class: 'button', autofocus: '' }, no),
    html('button', { class: 'button primary', value: 'yes' }, yes),
  );
  const box = html(
    'dialog',
    { class: 'question', role: 'alertdialog', 'aria-label': question },
    html('p', {}, question),
    answers,
  );
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener('close', () => {
      box.remove();
      resolve(box.returnValue === 'yes');
    });
  });
}

/**
 * Shows only those parts that the choices call for. `data-when="kind: a b"` is for when the control
 * called `kind` has the value a or b. A part that is hidden adds nothing to its form.
 */
export function followChoices(form: HTMLFormElement): void {
  const follow = () => {
    for (const part of form.querySelectorAll<HTMLFieldSetElement>('[data-when]')) {
      const [name = '', ...values] = part.dataset.when?.split(/:? /) ?? [];
      part.hidden = part.disabled = !values.includes(fieldOf(form, name));
    }
  };
  form.addEventListener('change', follow);
  follow();
}

export function fieldOf(form: HTMLFormElement, name: string): string {
  const value = new FormData(form).get(name);
  return typeof value === 'string' ? value.trim() : '';
}
