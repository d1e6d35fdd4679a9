/* The index finds words by their length and their letters, in any order.
 *
 * It consists of a Header, the Pairs, and a WordTable for each word length. That keeps the short
 * words, which are looked up most, close together in memory. The Header alone determines where each
 * part lies. Damage after the Header can give wrong moves, but never a read outside the index.
 */
#ifndef INDEX_H
#define INDEX_H

#include "tiles.h"

/* Increase this whenever the binary format of an index changes. */
enum { INDEX_FORMAT = 0x4B490003 };

/* The size limit of a word list, in bytes. It ensures that no table exceeds MAX_TABLE_WORDS. */
enum { MAX_TEXT = 1 << 28 };

typedef struct {
    uint32_t format;
    uint32_t word_counts[MAX_SIZE + 1];
} Header;

typedef struct {
    uint32_t word_count, filter_size, completion_count;
    uint32_t *filter;      /* A Bloom filter: each word's key sets two bits in one cell. */
    /* Indexed by the key of a word with one letter missing: the letters (modulo 32) that could be
     * the missing one. */
    uint32_t *completions;
    /* Words are grouped in buckets by their key, with as many buckets as words. This has the
     * position in `words` at which each bucket starts, and then where the last one ends. */
    uint32_t *starts;
    Tile *words;           /* All words, in bucket order, without separators. */
} WordTable;

/* A separate, faster table of the two-letter words, since most crossing words have two letters. */
typedef struct {
    Letters before[LETTER_CODES], after[LETTER_CODES];
} Pairs;

typedef struct {
    Pairs *pairs;
    WordTable tables[MAX_SIZE + 1];
} Index;

typedef struct {
    const Tile *first, *end;
} Bucket;

void choose_letter_keys(void);
uint64_t index_size(const Header *header);
bool index_open(Index *index, void *bytes, size_t size);
/* Whether the table, which must not be empty, holds the word. The word may contain blanks. */
bool table_holds(const WordTable *table, const Tile *word, int length, Key key);

/* Counts the words of each length in `text`. Each word ends in NO_LETTER. A word with a character
 * that is not in the alphabet (a code above NO_LETTER) is left out. */
Header count_words(const Tile *text, size_t size);
void index_build(void *bytes, const Header *header, const Tile *text, size_t size);

static inline uint32_t slot_of(Key key, uint32_t slots) { return (key >> 32) * slots >> 32; }
static inline uint32_t filter_bits(Key key) { return only(key % 32) | only(key / 32 % 32); }

static inline uint32_t *filter_cell(const WordTable *table, Key key)
{
    return &table->filter[slot_of(key, table->filter_size)];
}

static inline uint32_t *completions_cell(const WordTable *table, Key key)
{
    return &table->completions[slot_of(key, table->completion_count)];
}

static inline uint32_t *bucket_start(const WordTable *table, Key key)
{
    return &table->starts[slot_of(key, table->word_count)];
}

/* The next three functions look up a key in a table, which must not be empty. They never miss a
 * word with that key, but may also report words or letters that do not match. */

static inline bool may_be_word(const WordTable *table, Key key)
{
    return !(filter_bits(key) & ~*filter_cell(table, key));
}

static inline Letters may_complete(const WordTable *table, Key key)
{
    Letters letters = *completions_cell(table, key);
    return letters | letters << 32;
}

static inline Bucket bucket_of(const WordTable *table, Key key, int length)
{
    const uint32_t *start = bucket_start(table, key);
    size_t first = start[0], end = start[1];
    if (first > end || end > table->word_count)
        first = end = 0;
    return (Bucket){table->words + first * length, table->words + end * length};
}

#endif
