// The move that a player is putting together: a first square, a direction, and tiles in order. Only
// the first square is stored, and the tiles go on the squares after it. So tapping another square
// moves the whole word.
{
  const { game, format, isBlank, isOnBoard, isSame, lyingAt, step, wordThrough } =
    globalThis.replay;

  globalThis.replay.Draft = class {
    constructor(turn) {
      this.turn = turn;
      this.rack = [...turn.rack].map((tile) => ({ tile }));
      this.start = null;
      this.down = false;
      // The tiles of the move, each as {letter, from}. `from` is the item of `rack` that is used. A
      // typed letter that the rack lacks has no `from`.
      this.taken = [];
    }

    /** Returns a square for each tile of the move, followed by the square for the next tile. */
    squares(down = this.down) {
      const squares = [];
      for (let at = this.start; at && squares.length <= this.taken.length; at = step(at, down)) {
        if (!lyingAt(this.turn, at)) squares.push(at);
      }
      return squares;
    }

    get tiles() {
      const squares = this.squares().slice(0, -1);
      return squares.map((at, i) => ({ ...at, letter: this.taken[i].letter }));
    }

    get cursor() {
      return this.squares().pop();
    }

    /** The move as it would be written on a slip. */
    get text() {
      if (!this.tiles.length || !isOnBoard(this.tiles[0])) return "";
      const along = wordThrough(this.turn, this.tiles, this.down);
      const crossing = wordThrough(this.turn, this.tiles, !this.down);
      return format(along.word.length === 1 && crossing.word.length > 1 ? crossing : along);
    }

    isTaken(item) {
      return this.taken.some(({ from }) => from === item);
    }

    /** Returns the item of the rack that can be laid as this letter, if there is one. */
    itemFor(letter) {
      const free = (tile) => this.rack.find((item) => item.tile === tile && !this.isTaken(item));
      return (!isBlank(letter) && free(letter)) || free("?");
    }

    take(from, letter) {
      this.taken.push({ from, letter: from?.tile === "?" ? letter.toLowerCase() : letter });
    }

    takeBack() {
      this.taken.pop();
    }

    putBack(item) {
      this.taken = this.taken.filter(({ from }) => from !== item);
    }

    flip() {
      this.down = !this.down;
    }

    tap(at) {
      // Tapping a square normally moves the word there. But some players tap a square for every
      // tile that they add. So a tap on the word's last square, or on the one after it, does not
      // move the word. It only chooses between across and down.
      const isAtTheEnd = (down) => {
        const end = this.squares(down).slice(1).slice(-2);
        return end.some((square) => isSame(square, at));
      };
      if (this.start && isSame(this.start, at)) this.flip();
      else if (isAtTheEnd(this.down)) return;
      else if (isAtTheEnd(!this.down)) this.flip();
      else this.start = at;
    }

    nudge(down, distance) {
      const middle = game.rows.length >> 1;
      const to = this.start ? step(this.start, down, distance) : { row: middle, column: middle };
      if (isOnBoard(to)) this.start = to;
    }

    shuffle() {
      const order = new Map(this.rack.map((item) => [item, Math.random()]));
      this.rack.sort((one, other) => order.get(one) - order.get(other));
    }

    /**
     * Replaces the draft with a typed move, as returned by `fit` in slips.js. If there is no move,
     * the tiles go back on the rack.
     */
    adopt(typed) {
      this.taken = [];
      if (!typed) return;
      this.start = { row: typed.move.row, column: typed.move.column };
      this.down = typed.move.down;
      // Do not mark which letter is the blank. Judging the move later picks the letter for which
      // the blank scores best, as a jury would.
      for (const { letter } of typed.tiles) this.taken.push({ from: this.itemFor(letter), letter });
    }
  };
}
