// Reads a move as it is written on a slip, checks that it fits the board and the rack, and looks it
// up in the tables of kiosk/engine/analysis/move_tables.py. Nothing is scored here.
//
// A tile is {row, column, letter}. A lower-case letter is a blank, as in the engine.
{
  const { lookUp } = globalThis.replay;
  const game = JSON.parse(document.getElementById("game").textContent);
  const texts = JSON.parse(document.getElementById("texts").textContent);
  const size = game.rows.length;
  const IJ = "\u0132";
  const MOVE = /^(\S+) (?:([A-Z]) ?(\d+)|(\d+) ?([A-Z])) ?([A-Z]+)$/;
  const WORD = /^(?:[A-Z\u0132'-]|\([A-Z\u0132]\))+$/;
  const ACROSS = /^(H|HOR|HORIZONTAA?L|ACROSS)$/;
  const DOWN = /^(V|VERT?|VERTI[CK]AAL|VERTICAL|DOWN)$/;

  const say = (id, values = {}) => texts[id].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const isBlank = (letter) => letter !== letter.toUpperCase();
  const isOnBoard = ({ row, column }) => row >= 0 && column >= 0 && row < size && column < size;
  const lyingAt = (turn, at) =>
    isOnBoard(at) ? turn.board[at.row][at.column].replace(".", "") : "";
  const step = ({ row, column }, down, distance = 1) =>
    down ? { row: row + distance, column } : { row, column: column + distance };
  const isSame = (one, other) => one.row === other.row && one.column === other.column;
  const nameOf = ({ row, column }) =>
    game.lettersRows
      ? game.rows[row] + game.columns[column]
      : game.columns[column] + game.rows[row];

  class Refusal extends Error {
    constructor(id, values) {
      super(say(id, values));
      this.id = id;
    }
  }

  const inPlainCapitals = (text) =>
    text
      .toUpperCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/\u2019/g, "'")
      .replace(/\[IJ\]/g, IJ)
      .replace(/\(IJ\)/g, `(${IJ})`);

  const parse = (text) => {
    const found = MOVE.exec(
      inPlainCapitals(text)
        .replace(/[\s,]+/g, " ")
        .trim(),
    );
    if (!found || !WORD.test(found[1]) || !(ACROSS.test(found[6]) || DOWN.test(found[6]))) {
      throw new Refusal("unreadable");
    }
    if (/['-]/.test(found[1]) && !game.joinsWords) throw new Refusal("signs");
    const word = found[1].replace(/['-]/g, "").replace(/\((.)\)/g, (_, one) => one.toLowerCase());
    const letter = (found[2] ?? found[5]).charCodeAt(0) - "A".charCodeAt(0);
    const number = Number(found[3] ?? found[4]) - 1;
    const [row, column] = game.lettersRows ? [letter, number] : [number, letter];
    return { word, row, column, down: DOWN.test(found[6]) };
  };

  const format = (move) => {
    const word = [...move.word].map((one) => (isBlank(one) ? `(${one.toUpperCase()})` : one));
    return `${word.join("")} ${nameOf(move)} ${move.down ? "V" : "H"}`;
  };

  /** Returns each way to lay the word, with every IJ as two tiles or as one. */
  const waysToLay = (word) => {
    const tile = game.ijTile || "IJ";
    const inTiles = word.replaceAll(IJ, tile).replaceAll(IJ.toLowerCase(), tile.toLowerCase());
    // Do not list the ways for a word that is longer than the board. None of them would fit, and
    // their number doubles with each IJ.
    if (!game.ijTile || inTiles.replaceAll("IJ", tile).length > size) return [inTiles];
    const [first, ...others] = inTiles.split("IJ");
    const longer = (ways, part) => ways.flatMap((way) => [`${way}IJ${part}`, way + tile + part]);
    return others.reduce(longer, [first]);
  };

  /** Returns the whole word that runs through the first of these tiles, once they are laid. */
  const wordThrough = (turn, tiles, down) => {
    const letterAt = (at) => tiles.find((tile) => isSame(tile, at))?.letter ?? lyingAt(turn, at);
    let start = tiles[0];
    while (letterAt(step(start, down, -1))) start = step(start, down, -1);
    let word = "";
    while (letterAt(step(start, down, word.length)))
      word += letterAt(step(start, down, word.length));
    return { word, row: start.row, column: start.column, down };
  };

  /**
   * Looks up the points that the engine computed for laying these tiles. A single tile counts as a
   * move across if it forms a word across, and otherwise as a move down.
   */
  const pointsOf = (turn, tiles) => {
    const across = wordThrough(turn, tiles, false);
    const down = tiles.length > 1 ? tiles[0].row !== tiles[1].row : across.word.length === 1;
    const { word, row, column } = wordThrough(turn, tiles, down);
    const laid = [...word].map((letter) => (isBlank(letter) ? "?" : letter)).join("");
    return lookUp(turn.scores, `${laid} ${row} ${column} ${down ? "V" : "H"}`);
  };

  const newTiles = (turn, move) => {
    const squares = [...move.word].map((letter, i) => ({ ...step(move, move.down, i), letter }));
    if (squares.length < 2) throw new Refusal("tooShort");
    if (!squares.every(isOnBoard)) throw new Refusal("offTheBoard");
    for (const at of squares) {
      const [lying, letter] = [lyingAt(turn, at).toUpperCase(), at.letter.toUpperCase()];
      if (lying && lying !== letter)
        throw new Refusal("taken", { square: nameOf(at), lying, letter });
    }
    const tiles = squares.filter((at) => !lyingAt(turn, at));
    if (!tiles.length) throw new Refusal("nothingNew");
    for (const at of [step(move, move.down, -1), step(move, move.down, squares.length)]) {
      if (lyingAt(turn, at)) throw new Refusal("notWhole", { square: nameOf(at) });
    }
    return tiles;
  };

  /** Returns the tiles that the rack lacks, with "?" for a blank. */
  const lacking = (rack, tiles) => {
    let left = rack;
    return tiles
      .map(({ letter }) => (isBlank(letter) ? "?" : letter))
      .filter((tile) => {
        const isLacking = !left.includes(tile);
        left = left.replace(tile, "");
        return isLacking;
      });
  };

  /**
   * Returns each way to choose which tiles are blanks. A blank is used only for a letter that the
   * rack lacks.
   */
  const withBlanks = (rack, tiles) => {
    const [missing] = lacking(rack, tiles);
    if (!missing) return [tiles];
    const asBlank = (tile) => ({ ...tile, letter: missing.toLowerCase() });
    return tiles
      .filter((tile) => tile.letter === missing)
      .flatMap((one) =>
        withBlanks(
          rack,
          tiles.map((tile) => (tile === one ? asBlank(tile) : tile)),
        ),
      );
  };

  const checkRack = (rack, tiles) => {
    const missing = lacking(rack, tiles);
    if (missing.includes("?")) throw new Refusal("tooManyBlanks");
    const spare = rack.split("?").length - 1 - tiles.filter(({ letter }) => isBlank(letter)).length;
    if (missing.length > spare) {
      throw new Refusal(spare ? "lackingBlanks" : "lacking", {
        letters: missing.sort().join(", "),
      });
    }
  };

  const judgeOneWay = (turn, move) => {
    const tiles = newTiles(turn, move);
    checkRack(turn.rack, tiles);
    const crossing = tiles.map((tile) => wordThrough(turn, [tile], !move.down).word);
    const words = [move.word, ...crossing]
      .filter((word) => word.length > 1)
      .map((word) => word.toUpperCase());
    if (turn.board.every((row) => /^\.+$/.test(row))) {
      const centre = { row: size >> 1, column: size >> 1 };
      if (!tiles.some((tile) => isSame(tile, centre))) {
        throw new Refusal("offCentre", { centre: nameOf(centre) });
      }
    } else if (words.length === 1 && tiles.length === move.word.length) {
      throw new Refusal("loose");
    }
    // `game.words` holds only the words that some legal move forms, so it lacks many valid words.
    // If this move forms several words, the refusal therefore cannot say which one is wrong.
    if (!words.every((word) => lookUp(game.words, word))) {
      const id = words.length > 1 ? "oneUnlisted" : "unlisted";
      throw new Refusal(id, { word: words[0], words: words.join(", ") });
    }
    return withBlanks(turn.rack, tiles).map((way) => ({
      text: format(wordThrough(turn, way, move.down)),
      points: pointsOf(turn, way) ?? 0,
      tiles: way,
    }));
  };

  /** Calls `attempt` for each way to lay the typed move. Throws a Refusal if all ways are refused. */
  const inEachWay = (text, attempt) => {
    const move = parse(text);
    const [results, refusals] = [[], []];
    for (const word of waysToLay(move.word)) {
      try {
        results.push(attempt({ ...move, word }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
    if (results.length) return results;
    // Prefer a refusal for an unlisted word. It comes from a way that does fit the board and the
    // rack, so it is the most helpful.
    throw refusals.find(({ id }) => /unlisted/i.test(id)) ?? refusals[0];
  };

  /**
   * Returns {text, points, tiles}, or throws a Refusal. If the move can be laid in several ways,
   * the way that scores most counts, as it would for a jury.
   */
  const judge = (turn, text) =>
    inEachWay(text, (move) => judgeOneWay(turn, move))
      .flat()
      .reduce((best, other) => (other.points > best.points ? other : best));

  /** Returns {move, tiles} for a typed move that fits the board, or throws a Refusal. */
  const fit = (turn, text) =>
    inEachWay(text, (move) => ({ move, tiles: newTiles(turn, move) })).sort(
      (one, other) => lacking(turn.rack, one.tiles).length - lacking(turn.rack, other.tiles).length,
    )[0];

  Object.assign(globalThis.replay, { game, say, Refusal, judge, fit, format, wordThrough });
  Object.assign(globalThis.replay, { isBlank, isOnBoard, isSame, lyingAt, step });
}
