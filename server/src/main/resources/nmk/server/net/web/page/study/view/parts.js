// The controls of a study, whose acts are told apart from those of the room beneath it.
/** @import {ComponentChildren} from "../../preact.js" */
/** @import {Event} from "../../state/types.js" */
/** @import {StudyAct} from "../state/types.js" */
import { button } from "../../view/parts.js";

/** @param {StudyAct} act @returns {Event} */
export const inStudy = (act) => ({ type: "study", act });

/** @param {string} id @param {ComponentChildren} label @param {StudyAct} act @param {Parameters<typeof button>[3]} [how] */
export const control = (id, label, act, how) => button(id, label, inStudy(act), how);
