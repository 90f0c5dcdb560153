// Prints a line for each test, and then a plain summary.
import { inspect } from 'node:util';
import type { TestEvent } from 'node:test/reporters';

export default async function* report(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
  let passed = 0;
  let failed = 0;
  for await (const event of events) {
    if (event.type === 'test:pass') {
      passed += 1;
      yield `ok    ${event.data.name} (${(event.data.details.duration_ms / 1000).toFixed(1)} s)\n`;
    } else if (event.type === 'test:fail') {
      failed += 1;
      const { error } = event.data.details;
      yield `FAIL  ${event.data.name}\n${inspect(error.cause)}\n`;
    }
  }
  yield `Browser tests: ${passed} passed, ${failed} failed.\n`;
}
