/* Computes the memory layout of an index, and looks up single words. */
#include "index.h"

enum {
    WORDS_PER_FILTER_CELL = 2,
    COMPLETIONS_PER_WORD = 6,
    MAX_TABLE_WORDS = UINT32_MAX / COMPLETIONS_PER_WORD,
};

_Static_assert(sizeof(Header) % _Alignof(Pairs) == 0, "the Pairs follow the Header");

Key LETTER_KEYS[LETTER_CODES];

/* Fills LETTER_KEYS with SplitMix64 numbers, so that every machine has the same keys. */
void choose_letter_keys(void)
{
    for (int letter = 0; letter < LETTER_CODES; letter++) {
        Key key = (letter + 1) * UINT64_C(0x9E3779B97F4A7C15);
        key = (key ^ key >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        key = (key ^ key >> 27) * UINT64_C(0x94D049BB133111EB);
        LETTER_KEYS[letter] = key ^ key >> 31;
    }
}

/* The next two functions give sizes in 32-bit cells. */
static uint64_t filter_size(uint64_t words) { return words / WORDS_PER_FILTER_CELL + 1; }

static uint64_t table_size(uint64_t words, int length)
{
    uint64_t lookup_cells = filter_size(words) + words * COMPLETIONS_PER_WORD + words + 1;
    return lookup_cells + (words * length + 3) / 4;
}

uint64_t index_size(const Header *header)
{
    uint64_t cells = 0;
    for (int length = 0; length <= MAX_SIZE; length++)
        cells += table_size(header->word_counts[length], length);
    return sizeof(Header) + sizeof(Pairs) + cells * sizeof(uint32_t);
}

bool index_open(Index *index, void *bytes, size_t size)
{
    if (size < sizeof(Header) || (uintptr_t)bytes % _Alignof(Pairs))
        return false;
    /* Copy the header, since a memory-mapped file can change between checking and using it. */
    Header header = *(Header *)bytes;
    if (header.format != INDEX_FORMAT || index_size(&header) != size)
        return false;
    index->pairs = (Pairs *)((Header *)bytes + 1);
    uint32_t *cell = (uint32_t *)(index->pairs + 1);
    for (int length = 0; length <= MAX_SIZE; length++) {
        WordTable *table = &index->tables[length];
        uint32_t words = header.word_counts[length];
        if (words > MAX_TABLE_WORDS)
            return false;
        table->word_count = words;
        table->filter_size = filter_size(words);
        table->completion_count = words * COMPLETIONS_PER_WORD;
        table->filter = cell;
        table->completions = table->filter + table->filter_size;
        table->starts = table->completions + table->completion_count;
        table->words = (Tile *)(table->starts + words + 1);
        cell += table_size(words, length);
    }
    return true;
}

bool table_holds(const WordTable *table, const Tile *word, int length, Key key)
{
    if (!may_be_word(table, key))
        return false;
    Bucket bucket = bucket_of(table, key, length);
    for (const Tile *other = bucket.first; other < bucket.end; other += length) {
        int same = 0;
        while (same < length && other[same] == letter_of(word[same]))
            same++;
        if (same == length)
            return true;
    }
    return false;
}
