// Leads a player through the game. In each turn they enter a move, and then see the answer: the
// word that was laid, and the top. After the last turn they see their result.
{
  const { game, say, judge, fit, Refusal, Draft } = globalThis.replay;
  const { drawBoard, drawRack, element, startClock, stopClock } = globalThis.replay;
  const byId = (id) => document.getElementById(id);
  const field = byId("move");
  const NO_MOVE = { text: "–", points: 0, tiles: [] };
  const ARROWS = {
    ArrowLeft: [false, -1],
    ArrowRight: [false, 1],
    ArrowUp: [true, -1],
    ArrowDown: [true, 1],
  };

  // `moves` has the player's move in each turn so far. `at` is the index of the turn that is shown.
  let progress = { moves: [], at: 0, withClock: false };
  let draft;

  const withStorage = (use) => {
    try {
      use(localStorage, `replay-${game.id}`);
    } catch {
      // The browser may forbid storage. The game then works, but starts afresh after a reload.
    }
  };
  const save = () => withStorage((storage, key) => storage.setItem(key, JSON.stringify(progress)));
  const sum = (moves) => moves.reduce((total, move) => total + move.points, 0);

  const tell = (text, isProblem = false) => {
    const message = byId("message");
    // Leave an unchanged message alone. Otherwise a screen reader would read it out again after
    // every tile.
    if (message.textContent !== text) message.textContent = text;
    message.classList.toggle("problem", isProblem);
    if (isProblem) message.scrollIntoView({ block: "nearest" });
  };

  const runClock = () => {
    if (!progress.withClock) stopClock();
    else startClock((signal) => tell(say(signal === 1 ? "firstSignal" : "secondSignal"), true));
  };

  // The page shows one of three things: a turn to play, the answer to a move, or the result.

  const show = () => {
    save();
    stopClock();
    const turn = game.turns[progress.at];
    const own = progress.moves[progress.at];
    byId("play").hidden = !turn;
    byId("end").hidden = Boolean(turn);
    if (!turn) return showResult();
    byId("thinking").hidden = Boolean(own);
    byId("answer").hidden = !own;
    byId("turn").textContent = say("turn", { number: turn.number, last: game.lastNumber });
    byId("total").textContent = say("total", { points: sum(progress.moves) });
    if (own) showAnswer(turn, own);
    else showTurn(turn);
    byId("status").scrollIntoView({ block: "nearest" });
  };

  const showTurn = (turn) => {
    draft = new Draft(turn);
    field.value = "";
    drawDraft();
    const numberBefore = game.turns[progress.at - 1]?.number ?? 0;
    if (turn.number > numberBefore + 1) tell(say("skipped"));
    runClock();
  };

  const drawDraft = () => {
    drawBoard(draft.turn, draft.tiles, "own", draft.cursor, draft.down);
    drawRack(draft);
    byId("direction").textContent = draft.down ? `↓ ${say("down")}` : `→ ${say("across")}`;
    tell(say("hint"));
  };

  const showAnswer = (turn, own) => {
    const moves = { own, laid: turn.laid, top: turn.top };
    const buttons = byId("answer").querySelectorAll(".move");
    const putOnBoard = (kind) => {
      drawBoard(turn, moves[kind].tiles, kind);
      for (const each of buttons) each.setAttribute("aria-pressed", each.value === kind);
    };
    for (const button of buttons) {
      const move = moves[button.value];
      button.hidden = !move;
      button.querySelector("span").textContent = move?.text;
      button.querySelector("strong").textContent = move?.points;
      button.onclick = () => putOnBoard(button.value);
    }
    putOnBoard("laid");
    byId("verdict").textContent = verdict(turn, own.points);
    byId("next").textContent = say(game.turns[progress.at + 1] ? "nextTurn" : "showResult");
    byId("next").focus();
  };

  const verdict = ({ laid, top }, points) => {
    if (top && points >= top.points) return say("foundTop");
    if (points > laid.points) return say("beatTheRoom");
    return points === laid.points ? say("equalled") : say("lost", { points: laid.points - points });
  };

  const showResult = () => {
    const [total, maximum] = [sum(progress.moves), game.maximum];
    // Rounded as `percentage` in kiosk/engine/standings.py does.
    const hundredths = maximum && Math.floor((20000 * total + maximum) / (2 * maximum));
    const [whole, decimals] = (hundredths / 100).toFixed(2).split(".");
    const [, best, worst] = game.places.find(([lowest]) => total >= lowest);
    byId("end-points").textContent = say("partOfWhole", { part: total, whole: maximum });
    byId("end-percent").textContent = say("percent", { whole, decimals });
    byId("end-place").textContent = best === worst ? best : say("placeRange", { best, worst });
    byId("end-turns").replaceChildren(...game.turns.map(resultRow));
    byId("end").focus();
    scrollTo(0, 0);
  };

  const resultRow = (turn, index) => {
    const { text, points } = progress.moves[index];
    const row = element("tr", "");
    for (const value of [turn.number, text, points, turn.laid.points]) {
      row.append(element("td", value === text ? "" : "number", value));
    }
    return row;
  };

  // What the player does.

  /**
   * Changes the draft, and writes its move in the text field. The field is kept up to date because
   * its text is what gets handed in.
   */
  const edit = (change) => {
    if (byId("thinking").hidden) return;
    const before = draft.text;
    change();
    if (draft.text !== before) field.value = draft.text;
    drawDraft();
  };

  const record = (move) => {
    progress.moves[progress.at] = move;
    show();
  };

  const handIn = () => {
    if (!field.value.trim()) return tell(say("hint"), true);
    try {
      return record(judge(draft.turn, field.value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return tell(`${error.message} ${say("tryAgain")}`, true);
    }
  };

  const typedMove = () => {
    try {
      return fit(draft.turn, field.value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return null;
    }
  };

  const askForBlank = (item) => {
    const dialog = byId("blank");
    dialog.onsubmit = ({ submitter }) => {
      if (submitter.value) edit(() => draft.take(item, submitter.value));
    };
    dialog.showModal();
  };

  const tapRack = (item) => {
    if (draft.isTaken(item)) edit(() => draft.putBack(item));
    else if (item.tile === "?") askForBlank(item);
    else edit(() => draft.take(item, item.tile));
  };

  const keyOnBoard = (event) => {
    if (byId("thinking").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const letter = event.key.toUpperCase();
    const item = letter in game.values && draft.itemFor(letter);
    if (event.key in ARROWS) edit(() => draft.nudge(...ARROWS[event.key]));
    else if (event.key === " ") edit(() => draft.flip());
    else if (event.key === "Backspace") edit(() => draft.takeBack());
    else if (event.key === "Enter") handIn();
    else if (item) edit(() => draft.take(item, letter));
    else return;
    event.preventDefault();
  };

  /**
   * Shows the turn, and focuses the text field. On a touch screen the field gets no focus, because
   * the on-screen keyboard would then cover the board.
   */
  const begin = (byKeyboard) => {
    show();
    if (byId("play").hidden || byId("thinking").hidden) return;
    if (byKeyboard || matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
  };

  /** Ignores the second half of a double click, which would land on a button that just appeared. */
  const onSingleClick = (id, act) => {
    byId(id).onclick = (event) => {
      if (event.detail < 2) act(event.detail === 0);
    };
  };

  byId("board").onclick = ({ target }) => {
    const { row, column } = target.dataset;
    if (row) edit(() => draft.tap({ row: Number(row), column: Number(column) }));
  };
  byId("board").onkeydown = keyOnBoard;
  byId("rack").onclick = ({ target }) => {
    const button = target.closest("button");
    if (button) tapRack(draft.rack[button.value]);
  };
  byId("nudges").onclick = ({ target }) => {
    if (target.value) edit(() => draft.nudge(...ARROWS[target.value]));
  };
  byId("direction").onclick = () => edit(() => draft.flip());
  byId("undo").onclick = () => {
    // If the typed text is not a move, there is no tile to take back. Erase the whole text instead.
    if (!draft.taken.length) field.value = "";
    edit(() => draft.takeBack());
  };
  byId("shuffle").onclick = () => edit(() => draft.shuffle());
  field.oninput = () => {
    draft.adopt(typedMove());
    drawDraft();
  };
  byId("slip").onsubmit = (event) => {
    event.preventDefault();
    handIn();
  };
  byId("with-clock").onchange = ({ target }) => {
    progress.withClock = target.checked;
    save();
    runClock();
  };
  onSingleClick("zero", () => record(NO_MOVE));
  onSingleClick("next", (byKeyboard) => {
    progress.at++;
    begin(byKeyboard);
  });
  onSingleClick("restart", (byKeyboard) => {
    if (!confirm(say("restart"))) return;
    progress = { ...progress, moves: [], at: 0 };
    begin(byKeyboard);
  });
  // Ignore the repeats of an Enter key that is held down. The first Enter hands in the move, and a
  // repeat would go on to the next turn before the player has seen the answer.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });

  withStorage((storage, key) => Object.assign(progress, JSON.parse(storage.getItem(key))));
  byId("with-clock").checked = progress.withClock;
  byId("on-paper").hidden = true;
  byId("help").hidden = false;
  begin(false);
}
