/* Every stretch of a line that a word could fill, each with a bound on its score. */
#include "search.h"

size_t most_spans(const Question *question)
{
    return 2 * question->rules.size * question->rules.size * question->rack_length + 1;
}

/* Lists the spans that begin at `start`, after `span`. Gives their end, or NULL on overflow. */
static Span *grow(Span *span, const Line *line, int start, const Rules *rules, const Rack *rack)
{
    Key key = 0;
    Score factor = 1;
    int empties = 0, first_anchor = start + first_of(line->anchors >> start);
    int lying_points = 0, cross_points = 0;
    /* The most that the new tiles add: by letter premiums, and in crossing words. */
    int premium_gain = 0, cross_gain = 0;

    for (int square = start; square < rules->size; square++) {
        const Cell *cell = &line->cells[square];
        if (has(line->taken, square)) {
            key += LETTER_KEYS[letter_of(line->tiles[square])];
            lying_points += rules->values[line->tiles[square]];
        } else {
            if (!cell->allowed || empties == rack->length)
                break;
            empties++;
            factor *= cell->word_premium;
            cross_points += cell->cross_points;
            premium_gain += cell->best_value * (cell->letter_premium - 1);
            cross_gain += cell->best_value * cell->letter_premium * cell->cross_factor;
        }
        if (square < first_anchor || square == start || has(line->taken, square + 1))
            continue;
        /* One tile that forms a word across is a move across. */
        if (empties == 1 && line->down && has(line->crossed, first_anchor))
            continue;
        Score bonus = empties == rules->rack_size ? rules->full_rack_bonus : 0;
        Score fixed = factor * lying_points + cross_points + bonus;
        Score bound = fixed + factor * (rack->best_points[empties] + premium_gain) + cross_gain;
        if ((bound | factor) > INT32_MAX)
            return NULL;
        *span++ = (Span){
            .key = key,
            .bound = (int32_t)bound,
            .fixed = (int32_t)fixed,
            .factor = (int32_t)factor,
            .line = line->down * rules->size + line->number,
            .start = start,
            .length = square + 1 - start,
            .empties = empties,
        };
    }
    return span;
}

/* How many there are, or -1 if a score might not fit in a Move. */
ptrdiff_t spans_list(Span *spans, const Line *lines, const Question *question, const Rack *rack)
{
    const Rules *rules = &question->rules;
    Span *end = spans;
    for (const Line *line = lines; line < lines + 2 * rules->size; line++) {
        for (int start = 0; start < rules->size && line->anchors >> start; start++) {
            bool follows_tile = has(line->taken << 1, start);
            bool reaches = has(line->taken, start) || first_of(line->anchors >> start) < rack->length;
            if (!follows_tile && reaches && !(end = grow(end, line, start, rules, rack)))
                return -1;
        }
    }
    return end - spans;
}
