/* global bytesAt, offer, surface */
/* exported workerImports */

// Runs jobs in a second copy of the runtime, so that they cost no frame. game/src/platform/jobs/worker.rs is the other side.
function workerImports(runtime) {
  // The worker's whole program, which is sent as text and so can use nothing from outside itself.
  function serve(port) {
    const jobs = new Map(), turn = new MessageChannel();
    let exports, input, current, isWaiting = false;
    const view = (address, length) => new Uint8Array(exports.memory.buffer, address, length);
    const given = {
      milliseconds: () => performance.now(),
      take: (address) => view(address, input.length).set(input),
      worker_report: (...bytes) => port.postMessage({ job: current, report: view(...bytes).slice() }),
    };
    const imports = new Proxy({}, { get: () => new Proxy(given, { get: (_, name) => given[name] ?? (() => {}) }) });

    function end(job) {
      if (jobs.has(job)) exports.job_end(jobs.get(job));
      jobs.delete(job);
    }

    // A message to itself lets those from the page in between, with none of a timer's delay.
    function goOn() {
      if (jobs.size > 0 && !isWaiting) turn.port2.postMessage((isWaiting = true));
    }

    turn.port1.onmessage = () => {
      isWaiting = false;
      for (const [job, work] of jobs) {
        current = job;
        if (exports.job_slice(work)) end(job);
      }
      goOn();
    };
    let ready;
    port.onmessage = async ({ data }) => {
      exports = (await (ready ??= WebAssembly.instantiate(data, imports))).exports;
      if (data.stop) end(data.stop);
      if (data.job) jobs.set(data.job, exports.job_begin(data.begin, data.setUp, (input = data.input).length));
      goOn();
    };
  }

  // Each job that has not been stopped: how it was asked for, and its reports.
  const jobs = new Map();
  let port, lastJob = 0;

  function connect(newPort) {
    port = newPort;
    port.onmessage = ({ data }) => {
      jobs.get(data.job)?.reports.push(data.report);
      surface.wake();
    };
    port.postMessage(runtime);
  }

  function startWorker() {
    const worker = new Worker(URL.createObjectURL(new Blob([`(${serve})(self)`], { type: 'text/javascript' })));
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      port = null;
      // A job that ran out of memory is given up, and the next has a new worker.
      if (event.message) return;
      // The site forbids workers, so the slices go between frames.
      const near = { postMessage: (data) => far.onmessage({ data }) }, far = { postMessage: (data) => near.onmessage({ data }) };
      serve(far);
      connect(near);
      jobs.forEach(({ request }) => port.postMessage(request));
    };
    connect(worker);
  }

  return {
    worker_start(begin, setUp, ...input) {
      const request = { job: ++lastJob, begin, setUp, input: bytesAt(...input).slice() };
      if (!port) startWorker();
      jobs.set(lastJob, { request, reports: [] });
      port.postMessage(request);
      return lastJob;
    },
    worker_offer_report: (job) => offer(jobs.get(job).reports.shift()),
    worker_stop(job) {
      jobs.delete(job);
      port?.postMessage({ stop: job });
    },
    worker_report() {},
  };
}
