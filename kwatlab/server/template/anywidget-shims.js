// What anywidget 0.11 needs from the page in order to work on an old or a slow phone.

// Safari has this from 17.4, Chrome from 116 and Firefox from 124.
AbortSignal.any ??= (/** @type {AbortSignal[]} */ signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    const follow = () => either.abort(signal.reason);
    if (signal.aborted) follow();
    else signal.addEventListener("abort", follow, { signal: either.signal });
  }
  return either.signal;
};

// A widget whose module takes longer than this to load is cut off from its kernel for good.
// anywidget has no setting for the limit, so its timer is told from others by its length.
const MODULE_LIMIT_MS = 2000;
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => (ms === MODULE_LIMIT_MS ? new AbortController().signal : timeout(ms));
