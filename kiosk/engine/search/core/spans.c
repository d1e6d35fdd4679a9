/* Lists the spans: each stretch of a line that a word could fill, with a bound on its score. */
#include "search.h"

/* Returns the most spans possible: one per start square, direction and number of tiles. */
size_t spans_room(const Query *query)
{
    return 2 * query->rules.size * query->rules.size * query->rack_length + 1;
}

/* Writes the spans that begin on square `start` into the array at `span`. Returns a pointer past
 * the last one, or NULL if a score might not fit in a Move. */
static Span *grow(Span *span, const Line *line, int start, const Rules *rules, const Rack *rack)
{
    Key key = 0;
    Score factor = 1;
    int empties = 0, first_anchor = start + first_of(line->anchors >> start);
    int lying_points = 0, cross_points = 0;
    /* Upper bounds on what the new tiles gain from letter premiums and from crossing words. */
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
        /* A single tile may form a word both down and across. That move is found in its row, so
         * skip it in its column. */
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
            .line = line,
            .squares = all_below(square + 1) - all_below(start),
            .start = start,
            .length = square + 1 - start,
            .empties = empties,
        };
    }
    return span;
}

/* Writes all spans. Returns a pointer past the last, or NULL if a score might not fit in a Move. */
Span *spans_list(Span *spans, const Line *lines, const Rules *rules, const Rack *rack)
{
    for (const Line *line = lines; line < lines + 2 * rules->size; line++) {
        /* Find the squares on which a word can start. The rack must have enough tiles to reach an
         * anchor (a square where the word connects), and the square before must be empty. */
        Squares starts = line->taken;
        for (int distance = 0; distance < rack->length; distance++)
            starts |= line->anchors >> distance;
        starts &= ~(line->taken << 1);
        for (; starts && line->anchors >> first_of(starts); starts &= starts - 1)
            if (!(spans = grow(spans, line, first_of(starts), rules, rack)))
                return NULL;
    }
    return spans;
}
