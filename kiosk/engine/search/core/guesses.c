/* The keys that the words in a span can have: the span's, plus that of a part of the rack.
 *
 * A blank is tried only for letters that the rest of the rack lacks, so each word is guessed once.
 */
#include "search.h"

/* The weights of a span's empty squares: `factor` for each, and what some have above that. */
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

/* No less than the part's tiles can add to the span's fixed score. */
static Score gain(Weights weights, const Part *part)
{
    return weights.factor * part->points + weights.most_extra * part->highest +
           weights.other_extra * part->second;
}

static void add_whole(Search *search, const Span *span, const Shelf *shelf, Key key)
{
    Batch *batch = &search->whole;
    __builtin_prefetch(bucket_start(shelf, key));
    batch->guesses[batch->count++] = (Guess){span, shelf, key, 0};
    if (batch->count == BATCH)
        words_look_up(search);
}

/* Gives the last blank of each waiting guess its letters, and looks up all that waits. */
void guesses_settle(Search *search)
{
    Batch *batch = &search->one_short;
    for (const Guess *guess = batch->guesses; guess < batch->guesses + batch->count; guess++) {
        Letters left = guess->last_blank & may_complete(guess->shelf, guess->key);
        for (; left; left &= left - 1) {
            Key key = guess->key + LETTER_KEYS[first_of(left)];
            if (may_be_word(guess->shelf, key))
                add_whole(search, guess->span, guess->shelf, key);
        }
    }
    batch->count = 0;
    words_look_up(search);
}

/* Blanks take the `letters` in rising order, so that no choice comes twice. */
static void add_with_blanks(Search *search, const Span *span, const Shelf *shelf, Key key,
                            int blanks, Letters letters)
{
    Batch *batch = &search->one_short;
    if (blanks > 1) {
        for (; letters; letters &= letters - 1) {
            Key longer = key + LETTER_KEYS[first_of(letters)];
            add_with_blanks(search, span, shelf, longer, blanks - 1, letters);
        }
    } else if (letters) {
        __builtin_prefetch(completions_cell(shelf, key));
        batch->guesses[batch->count++] = (Guess){span, shelf, key, letters};
        if (batch->count == BATCH)
            guesses_settle(search);
    }
}

/* The letters for the blanks, which must serve the crossing words that the part cannot. */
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

static void add_parts(Search *search, const Span *span, const Shelf *shelf)
{
    const Rack *rack = &search->rack;
    Score needed = search->found->needed - span->fixed;
    Weights weights = needed > 0 ? weights_of(span) : (Weights){0};
    Squares crossed = span->squares & span->line->crossed;
    Letters hook = crossed ? span->line->cells[first_of(crossed)].allowed : rack->playable;
    const Shelf copy = *shelf; /* The compiler can keep a copy in registers. */

    for (int blanks = 0; blanks <= rack->blanks && blanks <= span->empties; blanks++) {
        const int *starts = &rack->part_starts[span->empties - blanks];
        const Part *part = rack->parts + starts[0], *end = rack->parts + starts[1];
        if (part == end || gain(weights, part) < needed) /* The first gains most. */
            continue;
        for (Key lying = span->key; part < end; part++) {
            Key key = lying + part->key;
            if (!blanks) {
                if (may_be_word(&copy, key) && hook & part->letters &&
                    gain(weights, part) >= needed)
                    add_whole(search, span, shelf, key);
            } else if (gain(weights, part) >= needed) {
                add_with_blanks(search, span, shelf, key, blanks, for_blanks(span, part, blanks));
            }
        }
    }
}

void guesses_add(Search *search, const Span *span)
{
    for (int index = LISTED; index <= ACCEPTED; index++) {
        const Shelf *shelf = &search->question->indexes[index].shelves[span->length];
        if (shelf->word_count)
            add_parts(search, span, shelf);
    }
}
