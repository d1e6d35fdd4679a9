/* The small types that every part of the core shares, and its limits. */
#ifndef TILES_H
#define TILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_SIZE = 32,    /* The largest board side. The squares of a line must fit a 32-bit set. */
    MAX_LETTERS = 62, /* The largest alphabet. Letter sets have 64 bits, and tile codes 7. */
    MAX_RACK = 15,    /* The largest rack. With it and MAX_PREMIUM, no Score can overflow. */
    MAX_PREMIUM = 9,
};

/* A letter's number in the alphabet, plus AS_BLANK if a blank stands for it. */
typedef uint8_t Tile;
enum {
    LETTER_CODES = 64,
    AS_BLANK = 64,
    NO_LETTER = 63, /* Marks an empty square, a blank on the rack, or the end of a word. */
};

typedef uint64_t Letters; /* A set of letters. */
typedef uint32_t Squares; /* A set of squares in one line. */
typedef int64_t Score;

/* A hash of a set of letters: the sum of one random number per letter. Anagrams have the same
 * key, and adding two keys gives the key of their letters combined. */
typedef uint64_t Key;
extern Key LETTER_KEYS[LETTER_CODES];

static inline int letter_of(Tile tile) { return tile % LETTER_CODES; }
static inline Letters only(int letter) { return (Letters)1 << letter; }
static inline bool has(uint64_t set, int member) { return set >> member & 1; }
static inline int first_of(uint64_t set) { return __builtin_ctzll(set); }
static inline uint64_t all_below(int member) { return ((uint64_t)1 << member) - 1; }

#endif
