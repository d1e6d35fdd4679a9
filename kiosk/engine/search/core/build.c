/* Building an index, by a counting sort of the words into their buckets. */
#include <string.h>

#include "index.h"

typedef struct {
    const Tile *letters;
    int length;
    Key key;
} Word;

/* Reads the next word that can be laid, and moves `text` past it. Returns false at the end. */
static bool next_word(const Tile **text, const Tile *end, Word *word)
{
    const Tile *stop;
    while (*text < end && (stop = memchr(*text, NO_LETTER, end - *text))) {
        const Tile *letters = *text;
        Key key = 0;
        for (; **text < NO_LETTER; ++*text)
            key += LETTER_KEYS[**text];
        bool only_letters = *text == stop;
        *text = stop + 1;
        if (only_letters && stop - letters >= 2 && stop - letters <= MAX_SIZE) {
            *word = (Word){letters, (int)(stop - letters), key};
            return true;
        }
    }
    return false;
}

Header count_words(const Tile *text, size_t size)
{
    Header header = {.format = INDEX_FORMAT};
    Word word;
    for (const Tile *rest = text; next_word(&rest, text + size, &word);)
        header.word_counts[word.length]++;
    return header;
}

static void note_word(Index *index, Word word)
{
    WordTable *table = &index->tables[word.length];
    if (word.length == 2) {
        index->pairs->before[word.letters[1]] |= only(word.letters[0]);
        index->pairs->after[word.letters[0]] |= only(word.letters[1]);
    }
    *filter_cell(table, word.key) |= filter_bits(word.key);
    ++*bucket_start(table, word.key);
    for (const Tile *letter = word.letters; letter < word.letters + word.length; letter++)
        *completions_cell(table, word.key - LETTER_KEYS[*letter]) |= only(*letter % 32);
}

void index_build(void *bytes, const Header *header, const Tile *text, size_t size)
{
    Index index;
    Word word;
    memset(bytes, 0, index_size(header));
    memcpy(bytes, header, sizeof *header);
    if (!index_open(&index, bytes, index_size(header)))
        return;

    for (const Tile *rest = text; next_word(&rest, text + size, &word);)
        note_word(&index, word);

    /* Convert each bucket's word count to the offset of the bucket's end. Storing a word lowers
     * that offset by one, so it finally points at the bucket's start. */
    for (WordTable *table = index.tables; table <= &index.tables[MAX_SIZE]; table++)
        for (uint32_t bucket = 1; bucket <= table->word_count; bucket++)
            table->starts[bucket] += table->starts[bucket - 1];
    for (const Tile *rest = text; next_word(&rest, text + size, &word);) {
        WordTable *table = &index.tables[word.length];
        size_t place = --*bucket_start(table, word.key);
        memcpy(table->words + place * word.length, word.letters, word.length);
    }
}
