/* Works out which letters a word in a span (a stretch of squares) could consist of: the tiles that
 * already lie there, plus a subset of the rack. Each such combination is a "guess". It is stored as
 * its Key, a hash of its letters.
 *
 * A blank is tried only for letters that the rest of the rack lacks, so each word is guessed
 * once. */
#include "search.h"

/* How often the values of new tiles count in a span. Each counts at least `factor` times, because
 * of the word premiums. A letter premium or a crossing word makes a tile count extra times.
 * `most_extra` is that extra on the best square, and `other_extra` its sum over the other
 * squares. */
typedef struct {
    Score factor, most_extra, other_extra;
} Weights;

static Weights weights_of(const Span *span)
{
    Score most = 0, sum = 0;
    for (Squares left = span->squares & ~span->line->taken; left; left &= left - 1) {
        Score extra = weight_at(span, first_of(left)) - span->factor;
        most = extra > most ? extra : most;
        sum += extra;
    }
    return (Weights){span->factor, most, sum - most};
}

/* Returns an upper bound on the points that the tiles of a rack subset (`part`) score in a span
 * with these weights. */
static Score gain(Weights weights, const Part *part)
{
    return weights.factor * part->points + weights.most_extra * part->highest +
           weights.other_extra * part->second;
}

static void add_whole(Search *search, const Span *span, const WordTable *table, Key key)
{
    Batch *batch = &search->whole;
    __builtin_prefetch(bucket_start(table, key));
    batch->guesses[batch->count++] = (Guess){span, table, key, 0};
    if (batch->count == BATCH)
        words_look_up(search);
}

/* Processes all waiting guesses. A guess that still lacks the letter of its last blank is first
 * completed with each possible letter. Then all complete guesses are looked up. */
void guesses_flush(Search *search)
{
    Batch *batch = &search->one_short;
    for (const Guess *guess = batch->guesses; guess < batch->guesses + batch->count; guess++) {
        Letters left = guess->last_blank & may_complete(guess->table, guess->key);
        for (; left; left &= left - 1) {
            Key key = guess->key + LETTER_KEYS[first_of(left)];
            if (may_be_word(guess->table, key))
                add_whole(search, guess->span, guess->table, key);
        }
    }
    batch->count = 0;
    words_look_up(search);
}

/* Adds a guess for each way to give the blanks letters from the set `letters`. The blanks get their
 * letters in alphabetical order, so that no combination is tried twice. */
static void add_with_blanks(Search *search, const Span *span, const WordTable *table, Key key,
                            int blanks, Letters letters)
{
    Batch *batch = &search->one_short;
    if (blanks > 1) {
        for (; letters; letters &= letters - 1) {
            Key longer = key + LETTER_KEYS[first_of(letters)];
            add_with_blanks(search, span, table, longer, blanks - 1, letters);
        }
    } else if (letters) {
        __builtin_prefetch(completions_cell(table, key));
        batch->guesses[batch->count++] = (Guess){span, table, key, letters};
        if (batch->count == BATCH)
            guesses_flush(search);
    }
}

/* Returns the letters worth trying for the blanks. A square with a crossing word allows only some
 * letters. If the rack subset (`part`) has none of those, a blank must stand for one of them. */
static Letters for_blanks(const Span *span, const Part *part, int blanks)
{
    Letters serving = part->for_blanks;
    int unserved = 0;
    for (Squares left = span->squares & span->line->crossed; left; left &= left - 1) {
        Letters allowed = span->line->cells[first_of(left)].allowed;
        bool is_served = allowed & part->letters;
        unserved += !is_served;
        serving &= is_served ? serving : allowed;
    }
    return unserved > blanks ? 0 : blanks == 1 ? serving : part->for_blanks;
}

static void add_parts(Search *search, const Span *span, const WordTable *table)
{
    const Rack *rack = &search->rack;
    Score needed = search->found->needed - span->fixed;
    Weights weights = needed > 0 ? weights_of(span) : (Weights){0};
    Squares crossed = span->squares & span->line->crossed;
    Letters hook = crossed ? span->line->cells[first_of(crossed)].allowed : rack->playable;
    const WordTable copy = *table; /* A local copy can stay in registers. */

    for (int blanks = 0; blanks <= rack->blanks && blanks <= span->empties; blanks++) {
        const int *starts = &rack->part_starts[span->empties - blanks];
        const Part *part = rack->parts + starts[0], *end = rack->parts + starts[1];
        /* The parts are sorted best first, so if the first cannot score enough, none can. */
        if (part == end || gain(weights, part) < needed)
            continue;
        for (Key lying = span->key; part < end; part++) {
            Key key = lying + part->key;
            if (!blanks) {
                if (may_be_word(&copy, key) && hook & part->letters &&
                    gain(weights, part) >= needed)
                    add_whole(search, span, table, key);
            } else if (gain(weights, part) >= needed) {
                add_with_blanks(search, span, table, key, blanks, for_blanks(span, part, blanks));
            }
        }
    }
}

void guesses_add(Search *search, const Span *span)
{
    for (int index = LISTED; index <= ACCEPTED; index++) {
        const WordTable *table = &search->query->indexes[index].tables[span->length];
        if (table->word_count)
            add_parts(search, span, table);
    }
}
