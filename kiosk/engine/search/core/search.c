/* Visits the spans from the highest bound down, until none can reach the top found so far. */
#include <stdlib.h>
#include <string.h>

#include "search.h"

/* Spans are chained by their bound. The last chain holds all the higher ones too. */
enum { CHAINS = 256 };

static void visit(Span *spans, int count, const Line *lines, const Question *question, Rack *rack,
                  Found *found)
{
    int32_t firsts[CHAINS];
    memset(firsts, -1, sizeof firsts);
    for (int i = 0; i < count; i++) {
        int chain = spans[i].bound < CHAINS ? spans[i].bound : CHAINS - 1;
        spans[i].next = firsts[chain];
        firsts[chain] = i;
    }
    /* Only a strictly lower bound is passed over, so that ties survive. */
    for (int chain = CHAINS - 1; chain >= 0; chain--) {
        for (int i = firsts[chain]; i >= 0; i = spans[i].next)
            if (spans[i].bound >= found->needed)
                span_fill(&spans[i], &lines[spans[i].line], question, rack, found);
        if (chain <= found->needed)
            break;
    }
}

/* Whatever the outcome, the caller frees `found`. */
Outcome search(const Question *question, Found *found)
{
    Rack rack;
    Outcome outcome = OUT_OF_MEMORY;
    Line *lines = malloc(2 * question->rules.size * sizeof(Line));
    Span *spans = malloc(most_spans(question) * sizeof(Span));
    *found = (Found){.only_tops = question->only_tops};
    if (rack_read(&rack, question) && lines && spans) {
        lines_read(lines, question, &rack);
        ptrdiff_t count = spans_list(spans, lines, question, &rack);
        visit(spans, (int)count, lines, question, &rack, found);
        if (!question->only_tops)
            found_sort(found);
        outcome = count < 0 ? SCORE_TOO_HIGH : found->out_of_memory ? OUT_OF_MEMORY : DONE;
    }
    free(rack.parts);
    free(spans);
    free(lines);
    return outcome;
}
