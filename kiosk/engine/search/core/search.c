/* Runs a search. Each span (a stretch of squares that a word could fill) has an upper bound on its
 * score. The spans with the highest bounds are searched first. If only the best moves are wanted,
 * the search stops when no remaining span can reach the best score found. */
#include <stdlib.h>

#include "search.h"

/* The spans are sorted into one linked list ("chain") per bound. Bounds of 255 and up share the
 * last chain. */
enum { CHAINS = 256 };

static void visit(Search *search, Span *spans, const Span *end)
{
    const Span *firsts[CHAINS] = {0};
    for (Span *span = spans; span < end; span++) {
        int chain = span->bound < CHAINS ? span->bound : CHAINS - 1;
        span->next = firsts[chain];
        firsts[chain] = span;
    }
    /* A span whose bound equals the best score is still searched, since it may hold a tie. */
    for (int chain = CHAINS - 1; chain >= 0; chain--) {
        for (const Span *span = firsts[chain]; span; span = span->next)
            if (span->bound >= search->found->needed)
                guesses_add(search, span);
        if (chain <= search->found->needed)
            break;
    }
    guesses_flush(search);
}

static Outcome answer(Search *search, Line *lines, Span *spans)
{
    lines_read(lines, search->query, &search->rack);
    const Span *end = spans_list(spans, lines, &search->query->rules, &search->rack);
    if (!end)
        return SCORE_TOO_HIGH;
    visit(search, spans, end);
    if (!search->query->only_tops)
        found_sort(search->found);
    return search->found->out_of_memory ? OUT_OF_MEMORY : DONE;
}

/* Runs one search. The caller frees `found`, also after a failure. */
Outcome search_run(const Query *query, Found *found)
{
    *found = (Found){.only_tops = query->only_tops};
    Search search = {.query = query, .found = found};
    Line *lines = malloc(2 * query->rules.size * sizeof(Line));
    Span *spans = malloc(spans_room(query) * sizeof(Span));
    bool has_memory = rack_read(&search.rack, query) && lines && spans;
    Outcome outcome = has_memory ? answer(&search, lines, spans) : OUT_OF_MEMORY;
    free(search.rack.parts);
    free(spans);
    free(lines);
    return outcome;
}
