/* One search, from the question to the moves found.
 *
 * rack.c lists the parts of the rack, lines.c what each square allows, and spans.c each stretch
 * of a line that a word could fill, with a bound on its score. fill.c looks up the words for a
 * span, found.c keeps the moves, and search.c leads the way.
 */
#ifndef SEARCH_H
#define SEARCH_H

#include "index.h"

typedef struct {
    int size, letter_count, rack_size, full_rack_bonus;
    const uint8_t *letter_premiums, *word_premiums; /* By square, in reading order. */
    uint8_t values[2 * LETTER_CODES];               /* By tile. */
} Rules;

enum { LISTED, ACCEPTED, REFUSED, INDEX_COUNT };

typedef struct {
    Rules rules;
    Index indexes[INDEX_COUNT]; /* No word is both LISTED and ACCEPTED. */
    const Tile *board, *rack;
    int rack_length;
    bool only_tops;
} Question;

/* Some of the rack's tiles, blanks apart. */
typedef struct {
    Key key;
    Letters letters;
    Letters for_blanks; /* The letters that the rest of the rack lacks. */
    uint16_t points;
    uint8_t highest, second; /* Its two highest values. */
} Part;

typedef struct {
    int length, blanks;
    uint8_t counts[LETTER_CODES];
    Letters playable;
    int kinds;
    Tile by_value[MAX_RACK];       /* Each letter once, the most valuable first. */
    int best_points[MAX_RACK + 1]; /* The most that so many tiles are worth. */
    Part *parts;                   /* Those of n tiles are from part_starts[n] to the next. */
    int part_starts[MAX_RACK + 2];
} Rack;

/* A square, as a word in one direction sees it. */
typedef struct {
    Letters allowed;
    int32_t cross_points; /* Of the tiles in the crossing word, with this square's premium. */
    uint8_t cross_factor; /* The word premium, or 0 if no word crosses here. */
    uint8_t letter_premium, word_premium;
    uint8_t best_value; /* Of the rack's tiles that are allowed. */
} Cell;

typedef struct {
    Tile tiles[MAX_SIZE];
    Cell cells[MAX_SIZE];
    Squares taken, crossed, anchors; /* A word must cover an anchor. */
    uint8_t number, down;
} Line;

typedef struct {
    Key key;       /* Of the tiles that lie in it. */
    int32_t bound; /* No move here scores more. */
    int32_t fixed; /* What a move scores apart from the values of its new tiles. */
    int32_t factor;
    int32_t next; /* In the search's order, or -1. */
    uint8_t line, start, length, empties;
} Span;

/* Python unpacks this as "iIBBBB". */
typedef struct {
    int32_t score;
    uint32_t word_start;
    uint8_t length, row, column, down;
} Move;

typedef struct {
    Move *moves;
    Tile *words;
    size_t count, room, words_size;
    Score needed; /* A move that scores less is not kept. */
    Score score_sum;
    bool only_tops, out_of_memory;
} Found;

typedef enum { DONE, OUT_OF_MEMORY, SCORE_TOO_HIGH } Outcome;

bool rack_read(Rack *rack, const Question *question);
void lines_read(Line *lines, const Question *question, const Rack *rack);
size_t most_spans(const Question *question);
ptrdiff_t spans_list(Span *spans, const Line *lines, const Question *question, const Rack *rack);
void span_fill(const Span *span, const Line *line, const Question *question, Rack *rack,
               Found *found);
void found_add(Found *found, Move move, const Tile *word);
void found_sort(Found *found);
void found_free(Found *found);
Outcome search(const Question *question, Found *found);

#endif
