// The engine's Web Worker. Its first message is the site with Python's compiled module, and the rest
// are orders.

import { startPython } from "./python.js";

const HEARTBEAT_MS = 5000;
const orders = [];

async function serve(site, module) {
  const heartbeat = setInterval(() => postMessage("loading"), HEARTBEAT_MS);
  const { python, fetchAhead } = await startPython(site, { module });
  await fetchAhead(site.forEngine);
  clearInterval(heartbeat);
  const engine = python.pyimport("game.hosts.browser.engine");
  const server = engine.serve((report) => postMessage(report.toJs()));
  // Orders can arrive only between tasks, and unlike a timer's, these tasks are not delayed.
  const { port1, port2 } = new MessageChannel();
  let due = false;
  const wake = () => {
    if (!due) port2.postMessage(null);
    due = true;
  };
  port1.onmessage = () => {
    due = false;
    for (const [number, call] of orders.splice(0)) {
      const bytes = call && python.toPy(call);
      server.take(number, bytes);
      bytes?.destroy();
    }
    if (server.busy) {
      server.take_turn();
      wake();
    }
  };
  onmessage = ({ data }) => {
    orders.push(data);
    wake();
  };
  wake();
}

onmessage = ({ data }) => {
  onmessage = (order) => orders.push(order.data);
  serve(...data).catch(reportError);
};
