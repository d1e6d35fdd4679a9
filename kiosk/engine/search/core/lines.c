/* The board as rows and then columns, with what the crossing words allow on each square. */
#include "search.h"

/* Which of the `candidates` make a word when put in its `gap`. `key` is of the other letters. */
static Letters fitting(const Shelf *shelf, Letters candidates, Tile *word, int length, int gap,
                       Key key)
{
    Letters letters = 0;
    if (!shelf->word_count)
        return 0;
    for (candidates &= may_complete(shelf, key); candidates; candidates &= candidates - 1) {
        word[gap] = first_of(candidates);
        if (shelf_holds(shelf, word, length, key + LETTER_KEYS[word[gap]]))
            letters |= only(word[gap]);
    }
    return letters;
}

static int best_value(Letters allowed, const Rack *rack, const Rules *rules)
{
    for (int kind = 0; kind < rack->kinds; kind++)
        if (has(allowed, rack->by_value[kind]))
            return rules->values[rack->by_value[kind]];
    return 0;
}

/* Narrows `cell` by the word that a tile on square `gap` of `crossing` would form. */
static void cross(Cell *cell, const Line *crossing, int gap, const Question *question,
                  const Rack *rack)
{
    int start = gap, end = gap + 1, points = 0;
    while (start && has(crossing->taken, start - 1))
        start--;
    while (has(crossing->taken, end))
        end++;
    Tile word[MAX_SIZE];
    Key key = -LETTER_KEYS[NO_LETTER];
    for (int i = start; i < end; i++) {
        word[i - start] = crossing->tiles[i];
        key += LETTER_KEYS[letter_of(crossing->tiles[i])];
        points += question->rules.values[crossing->tiles[i]];
    }
    Letters fit[INDEX_COUNT];
    for (int index = 0; index < INDEX_COUNT; index++) {
        const Shelf *shelf = &question->indexes[index].shelves[end - start];
        fit[index] = fitting(shelf, rack->playable, word, end - start, gap - start, key);
    }
    cell->allowed = (fit[LISTED] | fit[ACCEPTED]) & ~fit[REFUSED];
    cell->cross_factor = cell->word_premium;
    cell->cross_points = points * cell->word_premium;
    cell->best_value = best_value(cell->allowed, rack, &question->rules);
}

static void lay_out(Line *rows, Line *columns, const Question *question, const Rack *rack)
{
    const Rules *rules = &question->rules;
    for (int number = 0; number < rules->size; number++) {
        Line *row = &rows[number], *column = &columns[number];
        row->taken = row->crossed = row->anchors = row->down = 0;
        column->taken = column->crossed = column->anchors = 0;
        column->down = 1;
        row->number = column->number = number;
    }
    for (int row = 0, square = 0; row < rules->size; row++) {
        for (int column = 0; column < rules->size; column++, square++) {
            Tile tile = question->board[square];
            Squares taken = tile != NO_LETTER;
            rows[row].tiles[column] = columns[column].tiles[row] = tile;
            rows[row].taken |= taken << column;
            columns[column].taken |= taken << row;
            rows[row].cells[column] = columns[column].cells[row] = (Cell){
                .allowed = taken ? only(letter_of(tile)) : rack->playable,
                .letter_premium = rules->letter_premiums[square],
                .word_premium = rules->word_premiums[square],
                .best_value = rack->best_points[1],
            };
        }
    }
}

void lines_read(Line *lines, const Question *question, const Rack *rack)
{
    int size = question->rules.size;
    Line *rows = lines, *columns = lines + size;
    Squares any_taken = 0;
    lay_out(rows, columns, question, rack);
    for (Line *line = lines; line < lines + 2 * size; line++) {
        Squares beside = (line->taken << 1 | line->taken >> 1) & ~line->taken & all_below(size);
        any_taken |= line->taken;
        line->anchors |= beside;
        for (; beside; beside &= beside - 1) {
            int gap = first_of(beside);
            Line *other = &(line->down ? rows : columns)[gap];
            other->crossed |= only(line->number);
            other->anchors |= only(line->number);
            cross(&other->cells[line->number], line, gap, question, rack);
        }
    }
    if (!any_taken)
        rows[size / 2].anchors = only(size / 2);
}
