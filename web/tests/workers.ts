// A watch on the page's workers. Holding a request back makes its job last for as long as a test
// needs, on any machine and at no cost.
import type { Page } from 'playwright-core';

interface Spy {
  holding: string[];
  held: (() => void)[];
  requests: Record<string, unknown>[];
  /** Whether a count's first word is that it will take an hour. */
  slowCounts: boolean;
}

declare const spy: Spy;

/** Runs in the page, before its own script. */
export function spyOnWorkers(): void {
  const own: Spy = { holding: [], held: [], requests: [], slowCounts: false };
  const cores = Number(new URLSearchParams(location.search).get('cores'));
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  Object.assign(window, { spy: own });
  window.Worker = class extends Worker {
    override postMessage(request: Record<string, unknown>): void {
      const send = () => super.postMessage(request);
      if (request.operation) own.requests.push(request);
      if (own.holding.includes(request.operation as string)) own.held.push(send);
      else send();
      if (own.slowCounts && request.shards === 1) {
        const data = { progress: { share: 0, secondsLeft: 3600 } };
        queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
      }
    }
  };
}

export const hold = (page: Page, operation: string) =>
  page.evaluate((name) => void spy.holding.push(name), operation);

export const release = (page: Page) =>
  page.evaluate(() => {
    spy.holding = [];
    for (const send of spy.held.splice(0)) send();
  });

export const slowCounts = (page: Page) => page.evaluate(() => void (spy.slowCounts = true));

export const requests = (page: Page) => page.evaluate(() => spy.requests);

export const awaitRequests = (page: Page, count: number) =>
  page.waitForFunction((wanted) => spy.requests.length >= wanted, count);
