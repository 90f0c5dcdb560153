// A watch on the page's workers. Holding a request back makes its job last for as long as a test
// needs, on any machine and at no cost.
import type { Page } from 'playwright-core';

interface Spy {
  cores: number;
  holding: string[];
  held: (() => void)[];
  requests: Record<string, unknown>[];
  /** Whether a count's first word is that it will take an hour. */
  slowCounts: boolean;
}

declare const spy: Spy;

/** Runs in the page, before its own script. */
export function spyOnWorkers(): void {
  Object.assign(window, {
    spy: { cores: 1, holding: [], held: [], requests: [], slowCounts: false },
  });
  Object.defineProperty(navigator, 'hardwareConcurrency', { get: () => spy.cores });
  window.Worker = class extends Worker {
    override postMessage(request: Record<string, unknown>): void {
      const send = () => super.postMessage(request);
      if (request.operation) spy.requests.push(request);
      const isHeld = spy.holding.some((name) => name === request.operation || name in request);
      if (isHeld) spy.held.push(send);
      else send();
      if (spy.slowCounts && request.shards === 1) {
        const data = { progress: { share: 0, secondsLeft: 3600 } };
        queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
      }
    }
  };
}

/** Starts the watch afresh, and tells the page that it has so many cores. */
export const watch = (page: Page, cores: number) =>
  page.evaluate((fresh) => void Object.assign(spy, fresh), {
    cores,
    holding: [],
    held: [],
    requests: [],
    slowCounts: false,
  });

/** Holds back the requests for this operation, or with this field. */
export const hold = (page: Page, name: string) =>
  page.evaluate((held) => void spy.holding.push(held), name);

export const release = (page: Page) =>
  page.evaluate(() => {
    spy.holding = [];
    for (const send of spy.held.splice(0)) send();
  });

export const slowCounts = (page: Page) => page.evaluate(() => void (spy.slowCounts = true));

export const requests = (page: Page) => page.evaluate(() => spy.requests);

export const awaitRequests = (page: Page, count: number) =>
  page.waitForFunction((wanted) => spy.requests.length >= wanted, count);
