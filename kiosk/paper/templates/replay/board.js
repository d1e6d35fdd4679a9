// Draws the board and the rack.
{
  const { game, isBlank, isSame, lyingAt, say } = globalThis.replay;
  const board = document.getElementById("board");
  const rack = document.getElementById("rack");

  const element = (tag, className, text = "") =>
    Object.assign(document.createElement(tag), { className, textContent: text });

  const cells = [];
  board.style.setProperty("--size", game.rows.length);
  board.append(
    element("span", "label"),
    ...game.columns.map((name) => element("span", "label", name)),
  );
  game.rows.forEach((name, row) => {
    board.append(element("span", "label", name));
    game.columns.forEach((_, column) => {
      const cell = element("span", "");
      Object.assign(cell.dataset, { row, column });
      cells.push({ cell, at: { row, column } });
      board.append(cell);
    });
  });

  /**
   * Draws the board as the turn began, plus the new `tiles` of a move. `kind` picks their colour:
   * "own", "laid" or "top". An arrow marks `cursor`, the square for the next tile.
   */
  const drawBoard = (turn, tiles, kind, cursor, down) => {
    cells.forEach(({ cell, at }, index) => {
      const added = tiles.find((tile) => isSame(tile, at));
      const letter = added?.letter ?? lyingAt(turn, at);
      if (letter) {
        cell.className = `tile ${added ? kind : "lying"} ${isBlank(letter) ? "blank" : ""}`;
        cell.textContent = letter.toUpperCase();
      } else if (cursor && isSame(cursor, at)) {
        cell.className = "cursor";
        cell.textContent = down ? "↓" : "→";
      } else {
        [cell.className, cell.textContent] = game.squares[index];
      }
    });
  };

  /** Draws the rack. It reuses the existing buttons, because a new button would lose the focus. */
  const drawRack = (draft) => {
    while (rack.children.length > draft.rack.length) rack.lastChild.remove();
    draft.rack.forEach((item, index) => {
      const button = rack.children[index] ?? rack.appendChild(element("button", "tile"));
      button.value = index;
      button.setAttribute("aria-label", item.tile === "?" ? say("blank") : item.tile);
      button.setAttribute("aria-pressed", draft.isTaken(item));
      button.replaceChildren(item.tile, element("sub", "", game.values[item.tile] ?? ""));
    });
  };

  Object.assign(globalThis.replay, { drawBoard, drawRack, element });
}
