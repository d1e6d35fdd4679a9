/* Turns guesses into moves: finds the words with a guessed key that fit the span, and tries each
 * way to lay them. */
#include "search.h"

typedef struct {
    Search *search;
    const Span *span;
    const Tile *word;
    Tile tiles[MAX_SIZE]; /* The word with its blanks marked. */
} Laying;

/* Tries a real tile and a blank for each letter of the word that is not on the board yet. `left` is
 * the set of positions in the word that are still to be filled. */
static void lay(Laying *laying, Squares left, int blanks, Score score)
{
    Search *search = laying->search;
    if (!left) {
        if (score >= search->found->needed)
            found_add(search->found, laying->span, laying->tiles, score);
        return;
    }
    int offset = first_of(left), letter = letter_of(laying->word[offset]);
    uint8_t *on_rack = &search->rack.counts[letter];
    left &= left - 1;
    if (*on_rack) {
        Score weight = weight_at(laying->span, laying->span->start + offset);
        laying->tiles[offset] = letter;
        --*on_rack;
        lay(laying, left, blanks, score + weight * search->query->rules.values[letter]);
        ++*on_rack;
    }
    if (blanks) {
        laying->tiles[offset] = letter + AS_BLANK;
        lay(laying, left, blanks - 1, score);
    }
}

static void try_word(Search *search, const Guess *guess, const Tile *word)
{
    const Span *span = guess->span;
    const WordTable *refused = &search->query->indexes[REFUSED].tables[span->length];
    Laying laying = {.search = search, .span = span, .word = word};
    Key key = 0;
    for (int offset = 0; offset < span->length; offset++) {
        key += LETTER_KEYS[letter_of(word[offset])];
        laying.tiles[offset] = span->line->tiles[span->start + offset];
    }
    /* Skip refused words, and words that share the bucket but have another key. */
    if (key != guess->key || (refused->word_count && table_holds(refused, word, span->length, key)))
        return;
    Squares empty = (span->squares & ~span->line->taken) >> span->start;
    lay(&laying, empty, search->rack.blanks, span->fixed);
}

static void try_bucket(Search *search, const Guess *guess, Bucket bucket)
{
    const Span *span = guess->span;
    const Line *line = span->line;
    const Cell *cells = line->cells + span->start;
    Squares narrowed = (span->squares & (line->taken | line->crossed)) >> span->start;
    for (const Tile *word = bucket.first; word < bucket.end; word += span->length) {
        uint64_t fits = 1;
        for (Squares left = narrowed; left; left &= left - 1)
            fits &= cells[first_of(left)].allowed >> letter_of(word[first_of(left)]);
        if (fits)
            try_word(search, guess, word);
    }
}

/* Looks up the batched guesses that have a complete key, and empties the batch. */
void words_look_up(Search *search)
{
    const Guess *guesses = search->whole.guesses;
    Bucket buckets[BATCH];
    for (int i = 0; i < search->whole.count; i++) {
        buckets[i] = bucket_of(guesses[i].table, guesses[i].key, guesses[i].span->length);
        __builtin_prefetch(buckets[i].first);
    }
    for (int i = 0; i < search->whole.count; i++)
        if (guesses[i].span->bound >= search->found->needed)
            try_bucket(search, &guesses[i], buckets[i]);
    search->whole.count = 0;
}
