/* Where the parts of an index lie, and looking up one word. */
#include "index.h"

enum {
    FILTER_BITS_PER_WORD = 32,
    COMPLETIONS_PER_WORD = 6,
    MAX_SHELF_WORDS = UINT32_MAX / FILTER_BITS_PER_WORD,
};

Key LETTER_KEYS[LETTER_CODES];

/* SplitMix64, so that every machine has the same keys. */
void choose_letter_keys(void)
{
    for (int letter = 0; letter < LETTER_CODES; letter++) {
        Key key = (letter + 1) * UINT64_C(0x9E3779B97F4A7C15);
        key = (key ^ key >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        key = (key ^ key >> 27) * UINT64_C(0x94D049BB133111EB);
        LETTER_KEYS[letter] = key ^ key >> 31;
    }
}

/* In 32-bit cells. */
static uint64_t shelf_size(uint64_t words, int length)
{
    uint64_t tables = words * (FILTER_BITS_PER_WORD / 32 + COMPLETIONS_PER_WORD + 1) + 1;
    return tables + (words * length + 3) / 4;
}

uint64_t index_size(const Header *header)
{
    uint64_t cells = 0;
    for (int length = 0; length <= MAX_SIZE; length++)
        cells += shelf_size(header->word_counts[length], length);
    return sizeof(Header) + cells * sizeof(uint32_t);
}

bool index_open(Index *index, void *bytes, size_t size)
{
    if (size < sizeof(Header) || (uintptr_t)bytes % _Alignof(Header))
        return false;
    /* A copy, since a mapped file can change between checking and using it. */
    Header header = *(Header *)bytes;
    if (header.format != INDEX_FORMAT || index_size(&header) != size)
        return false;
    uint32_t *cell = (uint32_t *)((Header *)bytes + 1);
    for (int length = 0; length <= MAX_SIZE; length++) {
        Shelf *shelf = &index->shelves[length];
        uint32_t words = header.word_counts[length];
        if (words > MAX_SHELF_WORDS)
            return false;
        shelf->word_count = words;
        shelf->filter_bits = words * FILTER_BITS_PER_WORD;
        shelf->completion_count = words * COMPLETIONS_PER_WORD;
        shelf->filter = cell;
        shelf->completions = shelf->filter + shelf->filter_bits / 32;
        shelf->starts = shelf->completions + shelf->completion_count;
        shelf->words = (Tile *)(shelf->starts + words + 1);
        cell += shelf_size(words, length);
    }
    return true;
}

bool shelf_holds(const Shelf *shelf, const Tile *word, int length, Key key)
{
    if (!shelf->word_count || !may_be_word(shelf, key))
        return false;
    Bucket bucket = bucket_of(shelf, key, length);
    for (const Tile *other = bucket.first; other < bucket.end; other += length) {
        int same = 0;
        while (same < length && other[same] == letter_of(word[same]))
            same++;
        if (same == length)
            return true;
    }
    return false;
}
