// The form that describes a game.
/** @import {Request} from "./protocol.js" */
import { byId, field, onSubmit } from "./dom.js";
import { name, ownName } from "./memory.js";

const form = /** @type {HTMLFormElement} */ (byId("new-game"));

/** Shows only the fields that apply. The others are disabled too, and so neither checked nor read. */
function adapt() {
  const data = new FormData(form);
  const trios = data.get("preset") === "trios";
  const wanted = {
    size: data.get("preset") === "custom",
    levels: data.get("opponent") === "computer",
    "line-rules": !trios,
    "card-rules": trios,
  };
  for (const [id, applies] of Object.entries(wanted))
    field(id).disabled = field(id).hidden = !applies;
  byId("level-shown").textContent = field("level").value;
  byId("start").textContent = data.get("opponent") === "human" ? "Open a room" : "Play";
}

/** @param {FormData} data */
function setup(data) {
  const preset = `${data.get("preset")}`;
  if (preset === "trios")
    return { game: "trios", grid: `${data.get("grid")}`.split(" "), rules: data.getAll("rules") };
  const size =
    preset === "custom" ? ["rows", "cols", "k"].map((key) => data.get(key)) : preset.split("-");
  const [rows, cols, k] = size.map(Number);
  return { rows, cols, k, exact: data.has("exact") };
}

/** @param {number} level */
export function presetLevel(level) {
  field("level").value = `${level}`;
  adapt();
}

/** @param {(request: Request) => void} create */
export function onNewGame(create) {
  onSubmit("new-game", () => {
    const data = new FormData(form);
    const [seconds, increment] = `${data.get("clock")}`.split("+").map(Number);
    create({
      type: "create",
      ...setup(data),
      name: ownName(),
      opponent: data.get("opponent"),
      level: Number(data.get("level")) || undefined,
      clock: seconds ? { seconds, increment } : undefined,
      first: data.has("second") ? 2 : 1,
      private: data.has("private"),
    });
  });
}

form.onchange = field("level").oninput = adapt;
addEventListener("pageshow", adapt);
adapt();
field("name").oninput = () => name.write(field("name").value);
