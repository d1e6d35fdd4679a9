/* Splits the board into rows and columns, and finds which letters each square can take. */
#include "search.h"

/* The tiles on both sides of an empty square, and the key of those tiles. */
typedef struct {
    Tile tiles[MAX_SIZE];
    int length, gap;
    Key key;
} GappedWord;

static Letters fitting(const Index *index, GappedWord *word, Letters candidates)
{
    const WordTable *table = &index->tables[word->length];
    if (!table->word_count)
        return 0;
    if (word->length == 2) {
        const Letters *pairs = word->gap ? index->pairs->after : index->pairs->before;
        return candidates & pairs[letter_of(word->tiles[1 - word->gap])];
    }
    Letters letters = 0;
    for (candidates &= may_complete(table, word->key); candidates; candidates &= candidates - 1) {
        int letter = word->tiles[word->gap] = first_of(candidates);
        if (table_holds(table, word->tiles, word->length, word->key + LETTER_KEYS[letter]))
            letters |= only(letter);
    }
    return letters;
}

static int best_value(Letters allowed, const Rack *rack, const Rules *rules)
{
    int best = 0;
    for (int kind = rack->kinds - 1; kind >= 0; kind--) {
        int value = rules->values[rack->by_value[kind]];
        best = has(allowed, rack->by_value[kind]) ? value : best;
    }
    return best;
}

/* `cell` is an empty square, at position `gap` of the perpendicular line `crossing`. Allows on it
 * only the letters that form a valid word with the adjoining tiles of that line. */
static void cross(Cell *cell, const Line *crossing, int gap, const Query *query,
                  const Rack *rack)
{
    int start = gap, end = gap + 1, points = 0;
    while (start && has(crossing->taken, start - 1))
        start--;
    while (has(crossing->taken, end))
        end++;
    /* Start at minus the empty square's key, to cancel it out when the loop below adds it. */
    GappedWord word = {.length = end - start, .gap = gap - start, .key = -LETTER_KEYS[NO_LETTER]};
    for (int i = start; i < end; i++) {
        word.tiles[i - start] = crossing->tiles[i];
        word.key += LETTER_KEYS[letter_of(crossing->tiles[i])];
        points += query->rules.values[crossing->tiles[i]];
    }
    Letters fit[INDEX_COUNT];
    for (int index = 0; index < INDEX_COUNT; index++)
        fit[index] = fitting(&query->indexes[index], &word, rack->playable);
    cell->allowed = (fit[LISTED] | fit[ACCEPTED]) & ~fit[REFUSED];
    cell->cross_factor = cell->word_premium;
    cell->cross_points = points * cell->word_premium;
    cell->best_value = best_value(cell->allowed, rack, &query->rules);
}

/* Initialises a line as if no words crossed it. `cross` adds their constraints afterwards. */
static void lay_out(Line *line, int number, bool down, const Query *query, const Rack *rack)
{
    const Rules *rules = &query->rules;
    int size = rules->size, step = down ? size : 1;
    Letters playable = rack->playable;
    uint8_t best_value = rack->best_points[1];
    Squares taken = 0;
    for (int i = 0, square = down ? number : number * size; i < size; i++, square += step) {
        Tile tile = query->board[square];
        bool is_taken = tile != NO_LETTER;
        taken |= (Squares)is_taken << i;
        line->tiles[i] = tile;
        line->cells[i] = (Cell){
            .allowed = is_taken ? only(letter_of(tile)) : playable,
            .letter_premium = rules->letter_premiums[square],
            .word_premium = rules->word_premiums[square],
            .best_value = best_value,
        };
    }
    line->taken = taken;
    line->crossed = line->anchors = 0;
    line->number = number;
    line->down = down;
}

void lines_read(Line *lines, const Query *query, const Rack *rack)
{
    int size = query->rules.size;
    Line *rows = lines, *columns = lines + size;
    Squares any_taken = 0;
    for (int number = 0; number < size; number++) {
        lay_out(&rows[number], number, false, query, rack);
        lay_out(&columns[number], number, true, query, rack);
    }
    for (Line *line = lines; line < lines + 2 * size; line++) {
        Squares beside = (line->taken << 1 | line->taken >> 1) & ~line->taken & all_below(size);
        any_taken |= line->taken;
        line->anchors |= beside;
        for (; beside; beside &= beside - 1) {
            int gap = first_of(beside);
            Line *other = &(line->down ? rows : columns)[gap];
            other->crossed |= only(line->number);
            other->anchors |= only(line->number);
            cross(&other->cells[line->number], line, gap, query, rack);
        }
    }
    if (!any_taken)
        rows[size / 2].anchors = only(size / 2);
}
