/* The moves in one span.
 *
 * The span's key plus that of a part of the rack is the key of every word that they can form
 * together. A blank is tried only for letters that the rest of the rack lacks, so each word is
 * found once; `lay` then tries the blanks on every square.
 */
#include "search.h"

typedef struct {
    const Span *span;
    const Line *line;
    const Cell *cells; /* From the span's start. */
    const Shelf *shelf, *refused;
    const uint8_t *values;
    Rack *rack;
    Found *found;
    Squares empty, crossed; /* From the span's start. */
    Tile word[MAX_SIZE];
} Filling;

/* What a tile's value is multiplied by on this square, in both its words together. */
static Score weight_at(const Filling *filling, int offset)
{
    const Cell *cell = &filling->cells[offset];
    return cell->letter_premium * ((Score)filling->span->factor + cell->cross_factor);
}

static void keep(const Filling *filling, Score score)
{
    const Line *line = filling->line;
    Move move = {
        .score = (int32_t)score,
        .length = filling->span->length,
        .row = line->down ? filling->span->start : line->number,
        .column = line->down ? line->number : filling->span->start,
        .down = line->down,
    };
    found_add(filling->found, move, filling->word);
}

/* Every way for the rack to supply the letters on the squares `left`. `score` is without blanks. */
static void lay(Filling *filling, Squares left, int blanks, Score score)
{
    if (score < filling->found->needed)
        return;
    if (!left) {
        keep(filling, score);
        return;
    }
    int offset = first_of(left), letter = letter_of(filling->word[offset]);
    uint8_t *count = &filling->rack->counts[letter];
    left &= left - 1;
    if (*count) {
        --*count;
        filling->word[offset] = letter;
        lay(filling, left, blanks, score);
        ++*count;
    }
    if (blanks) {
        filling->word[offset] = letter + AS_BLANK;
        lay(filling, left, blanks - 1, score - filling->values[letter] * weight_at(filling, offset));
    }
}

static void try_word(Filling *filling, const Tile *word, Key key)
{
    const Span *span = filling->span;
    Key its_key = 0;
    Score score = span->fixed;
    for (int offset = 0; offset < span->length; offset++) {
        int letter = letter_of(word[offset]);
        its_key += LETTER_KEYS[letter];
        if (has(filling->empty, offset)) {
            filling->word[offset] = letter;
            score += filling->values[letter] * weight_at(filling, offset);
        } else {
            filling->word[offset] = filling->line->tiles[span->start + offset];
        }
    }
    if (its_key == key && !shelf_holds(filling->refused, filling->word, span->length, key))
        lay(filling, filling->empty, filling->rack->blanks, score);
}

static void try_anagrams(Filling *filling, Key key)
{
    int length = filling->span->length;
    Bucket bucket = bucket_of(filling->shelf, key, length);
    for (const Tile *word = bucket.first; word < bucket.end; word += length) {
        uint64_t fits = 1;
        for (int offset = 0; offset < length; offset++)
            fits &= filling->cells[offset].allowed >> letter_of(word[offset]);
        if (fits)
            try_word(filling, word, key);
    }
}

/* Adds so many of the `letters` to the key, in rising order so that no choice comes twice. */
static void try_blanks(Filling *filling, Key key, int blanks, Letters letters)
{
    if (blanks > 1) {
        for (; letters; letters &= letters - 1)
            try_blanks(filling, key + LETTER_KEYS[first_of(letters)], blanks - 1, letters);
        return;
    }
    for (letters &= may_complete(filling->shelf, key); letters; letters &= letters - 1) {
        Key whole = key + LETTER_KEYS[first_of(letters)];
        if (may_be_word(filling->shelf, whole))
            try_anagrams(filling, whole);
    }
}

/* The letters to try for the blanks, given the crossing words that the part cannot serve. */
static Letters for_blanks(const Filling *filling, const Part *part, int blanks)
{
    Letters letters = part->for_blanks;
    int unserved = 0;
    for (Squares left = filling->crossed; left; left &= left - 1) {
        Letters allowed = filling->cells[first_of(left)].allowed;
        if (!(allowed & part->letters)) {
            unserved++;
            letters &= blanks == 1 ? allowed : letters;
        }
    }
    return unserved > blanks ? 0 : letters;
}

static void try_parts(Filling *filling)
{
    const Span *span = filling->span;
    const Rack *rack = filling->rack;
    /* Every tile counts `factor` times. What the squares add to that is bounded in two terms. */
    Score most_extra = 0, other_extra = 0;
    for (Squares left = filling->empty; left; left &= left - 1) {
        Score extra = weight_at(filling, first_of(left)) - span->factor;
        most_extra = extra > most_extra ? extra : most_extra;
        other_extra += extra;
    }
    other_extra -= most_extra;

    for (int blanks = 0; blanks <= rack->blanks && blanks <= span->empties; blanks++) {
        const int *starts = &rack->part_starts[span->empties - blanks];
        for (const Part *part = rack->parts + starts[0]; part < rack->parts + starts[1]; part++) {
            Key key = span->key + part->key;
            if (!blanks && !may_be_word(filling->shelf, key))
                continue;
            Score bound = span->fixed + (Score)span->factor * part->points +
                          most_extra * part->highest + other_extra * part->second;
            if (bound < filling->found->needed)
                continue;
            if (blanks)
                try_blanks(filling, key, blanks, for_blanks(filling, part, blanks));
            else
                try_anagrams(filling, key);
        }
    }
}

void span_fill(const Span *span, const Line *line, const Question *question, Rack *rack,
               Found *found)
{
    Filling filling = {
        .span = span,
        .line = line,
        .cells = line->cells + span->start,
        .refused = &question->indexes[REFUSED].shelves[span->length],
        .values = question->rules.values,
        .rack = rack,
        .found = found,
        .empty = ~line->taken >> span->start & all_below(span->length),
        .crossed = line->crossed >> span->start & all_below(span->length),
    };
    for (int index = LISTED; index <= ACCEPTED; index++) {
        filling.shelf = &question->indexes[index].shelves[span->length];
        if (filling.shelf->word_count)
            try_parts(&filling);
    }
}
