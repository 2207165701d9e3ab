// Wires the table together. The server draws everything; this only carries and places it.
import { sendCommandsThrough } from "./commands.js";
import { Connection } from "./connection.js";
import { markUnread } from "./panels.js";
import { paint } from "./regions.js";
import { setServerTime } from "./timers.js";
import { Turns } from "./turns.js";

const table = document.getElementById("table");
const turns = new Turns(table);

const connection = new Connection({
  address: table.dataset.address,
  presenter: document.body.classList.contains("presenter"),
  onFrame(frame) {
    turns.moveOn(frame.turn);
    paint(frame).forEach(markUnread);
  },
  onTime: setServerTime,
  onState(state) {
    document.getElementById("connection").dataset.state = state;
  },
  onDismissed() {
    table.replaceChildren();
    location.reload(); // the server's page says why
  },
});

sendCommandsThrough(connection, turns, table);
