// The script of the page on which the date is confirmed or corrected.

import { tell } from "/static/hall.js";
import { showQuestion } from "./date_question.js";

const box = document.querySelector("#date");

function whenSet(reply) {
  tell(document.querySelector("#answer"), { text: reply.text, outcome: "valid" });
  const playAgain = document.querySelector("#again");
  if (playAgain) playAgain.submit();
  else showQuestion(box, whenSet);
}

showQuestion(box, whenSet);
