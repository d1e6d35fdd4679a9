/* One search, from the query to the moves found. search.c runs these steps in order:
 *
 *   rack.c     lists every distinct subset ("part") of the rack
 *   lines.c    finds which letters the crossing words allow on each square
 *   spans.c    lists each stretch of squares ("span") that a word could fill, and bounds its score
 *   guesses.c  hashes the letters in a span together with those of a part, which gives a key
 *   words.c    looks up the words with that key, and scores each way to lay them in the span
 *   found.c    stores the moves
 */
#ifndef SEARCH_H
#define SEARCH_H

#include "index.h"

typedef struct {
    int size, letter_count, rack_size, full_rack_bonus;
    const uint8_t *letter_premiums, *word_premiums; /* Indexed by square, in reading order. */
    uint8_t values[2 * LETTER_CODES];               /* Indexed by tile code. */
} Rules;

enum { LISTED, ACCEPTED, REFUSED, INDEX_COUNT };

typedef struct {
    Rules rules;
    Index indexes[INDEX_COUNT]; /* No word is both LISTED and ACCEPTED. */
    Tile board[MAX_SIZE * MAX_SIZE], rack[MAX_RACK];
    int rack_length;
    bool only_tops;
} Query;

/* A subset of the rack's tiles, without blanks. */
typedef struct {
    Key key;
    Letters letters;
    Letters for_blanks; /* The letters that are not on the rack once this part is taken off. */
    uint16_t points;
    uint8_t highest, second; /* The two highest tile values in the part. */
} Part;

typedef struct {
    int length, blanks, kinds;
    uint8_t counts[LETTER_CODES];
    Letters playable;
    Tile by_value[MAX_RACK];       /* The rack's distinct letters, most valuable first. */
    int best_points[MAX_RACK + 1]; /* [n] is the value of the rack's n best tiles. */
    /* The parts with n tiles run from part_starts[n] to part_starts[n + 1], the best first. */
    Part *parts;
    int part_starts[MAX_RACK + 2];
} Rack;

/* The constraints and scoring of one square, for a word in one direction. */
typedef struct {
    Letters allowed;
    int32_t cross_points; /* Value of the crossing word's other tiles, times the word premium. */
    uint8_t cross_factor; /* The word premium, or 0 if no word crosses here. */
    uint8_t letter_premium, word_premium;
    uint8_t best_value; /* The highest value among the rack's tiles that are allowed here. */
} Cell;

typedef struct {
    Tile tiles[MAX_SIZE];
    Cell cells[MAX_SIZE];
    Squares taken, crossed, anchors; /* Anchors are the squares where a word can connect. */
    uint8_t number, down;
} Line;

typedef struct Span {
    const Line *line;
    const struct Span *next; /* The next span in the same chain; see search.c. */
    Key key;                 /* The key of the tiles that already lie in the span. */
    Squares squares;
    int32_t bound; /* An upper bound on the score of any move in this span. */
    int32_t fixed; /* What a move scores apart from the values of its new tiles. */
    int32_t factor;
    uint8_t start, length, empties;
} Span;

/* A guess: the key (letter hash) that a word in this span could have. */
typedef struct {
    const Span *span;
    const WordTable *table;
    Key key;
    Letters last_blank; /* The letters to try for a last blank that is not yet part of `key`. */
} Guess;

/* Guesses are looked up in batches, so that the processor can fetch their memory in parallel. */
enum { BATCH = 32 };
typedef struct {
    Guess guesses[BATCH];
    int count;
} Batch;

/* Python unpacks this struct with the format "iIBBBB", so keep the two in step. */
typedef struct {
    int32_t score;
    uint32_t word_start;
    uint8_t length, row, column, down;
} Move;

typedef struct {
    Move *moves;
    Tile *words;
    size_t count, room, words_size;
    Score needed; /* The lowest score that a move needs in order to be kept. */
    Score score_sum;
    bool only_tops, out_of_memory;
} Found;

typedef struct {
    const Query *query;
    Rack rack;
    Batch one_short, whole;
    Found *found;
} Search;

typedef enum { DONE, OUT_OF_MEMORY, SCORE_TOO_HIGH } Outcome;

Outcome search_run(const Query *query, Found *found);
bool rack_read(Rack *rack, const Query *query);
void lines_read(Line *lines, const Query *query, const Rack *rack);
size_t spans_room(const Query *query);
Span *spans_list(Span *spans, const Line *lines, const Rules *rules, const Rack *rack);
void guesses_add(Search *search, const Span *span);
void guesses_flush(Search *search);
void words_look_up(Search *search);
void found_add(Found *found, const Span *span, const Tile word[MAX_SIZE], Score score);
void found_sort(Found *found);
void found_free(Found *found);

/* Returns a tile's total multiplier on this square: in the main word plus the crossing word. */
static inline Score weight_at(const Span *span, int square)
{
    const Cell *cell = &span->line->cells[square];
    return cell->letter_premium * ((Score)span->factor + cell->cross_factor);
}

#endif
