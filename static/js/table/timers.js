// Timers count by the server's clock, so they agree on every screen whatever each device believes.

let serverAhead = null;

export function setServerTime(now) {
  serverAhead = now - performance.now();
  tick();
}

function tick() {
  if (serverAhead === null) return;
  for (const timer of document.querySelectorAll("[data-ends-at]")) {
    const now = Number(timer.dataset.pausedAt) || performance.now() + serverAhead;
    const left = Math.max(0, Math.ceil((timer.dataset.endsAt - now) / 1000));
    const reading = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (timer.textContent !== reading) timer.textContent = reading;
    timer.classList.toggle("run-out", left === 0);
  }
}

setInterval(tick, 250);
