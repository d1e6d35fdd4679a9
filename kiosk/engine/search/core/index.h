/* The index: words by their length and their letters, whatever the order of those.
 *
 * It is a Header, the Pairs, and a Shelf for each length, so that short words, which are asked for
 * most, lie close together. The Header alone fixes where everything lies. All that follows it is
 * distrusted: damage there can give wrong moves, but never a read outside the index.
 */
#ifndef INDEX_H
#define INDEX_H

#include "tiles.h"

/* Raise this when the bytes of an index get another meaning. */
enum { INDEX_FORMAT = 0x4B490003 };

/* The most bytes of words to build from. No shelf is then too large. */
enum { MAX_TEXT = 1 << 28 };

typedef struct {
    uint32_t format;
    uint32_t word_counts[MAX_SIZE + 1];
} Header;

typedef struct {
    uint32_t word_count, filter_size, completion_count;
    uint32_t *filter;      /* Two bits in one cell for each word's key. */
    uint32_t *completions; /* For a key that lacks one letter: such letters, modulo 32. */
    uint32_t *starts;      /* Where each of word_count buckets starts, and the last one ends. */
    Tile *words;           /* Bucket after bucket, with nothing between the words. */
} Shelf;

/* The two-letter words once more, since most crossing words are these. */
typedef struct {
    Letters before[LETTER_CODES], after[LETTER_CODES];
} Pairs;

typedef struct {
    Pairs *pairs;
    Shelf shelves[MAX_SIZE + 1];
} Index;

typedef struct {
    const Tile *first, *end;
} Bucket;

void choose_letter_keys(void);
uint64_t index_size(const Header *header);
bool index_open(Index *index, void *bytes, size_t size);
/* Needs a shelf with words. The word may have blanks in it. */
bool shelf_holds(const Shelf *shelf, const Tile *word, int length, Key key);

/* In `text` each word ends in NO_LETTER; one with a code past that is left out. */
Header count_words(const Tile *text, size_t size);
void index_build(void *bytes, const Header *header, const Tile *text, size_t size);

static inline uint32_t slot_of(Key key, uint32_t slots) { return (key >> 32) * slots >> 32; }
static inline uint32_t filter_bits(Key key) { return only(key % 32) | only(key / 32 % 32); }

static inline uint32_t *filter_cell(const Shelf *shelf, Key key)
{
    return &shelf->filter[slot_of(key, shelf->filter_size)];
}

static inline uint32_t *completions_cell(const Shelf *shelf, Key key)
{
    return &shelf->completions[slot_of(key, shelf->completion_count)];
}

static inline uint32_t *bucket_start(const Shelf *shelf, Key key)
{
    return &shelf->starts[slot_of(key, shelf->word_count)];
}

/* The three below need a shelf with words. They may say too much, never too little. */

static inline bool may_be_word(const Shelf *shelf, Key key)
{
    return !(filter_bits(key) & ~*filter_cell(shelf, key));
}

static inline Letters may_complete(const Shelf *shelf, Key key)
{
    Letters letters = *completions_cell(shelf, key);
    return letters | letters << 32;
}

static inline Bucket bucket_of(const Shelf *shelf, Key key, int length)
{
    const uint32_t *start = bucket_start(shelf, key);
    size_t first = start[0], end = start[1];
    if (first > end || end > shelf->word_count)
        first = end = 0;
    return (Bucket){shelf->words + first * length, shelf->words + end * length};
}

#endif
