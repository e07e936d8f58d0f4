/* libbagh: the rules of tiger-and-goat games, the value of any position, and a computer player.
 * For C99 and later, and for C++. Later versions only add to what is here.
 *
 * Handles  None changes once it is made, so any number of threads may use one at once. None needs
 *          another to stay: free each, in any order, when no thread is using it. Freeing NULL does
 *          nothing.
 * Errors   A function that can fail returns NULL on success, or else an error for the caller to
 *          free. It then sets the pointer that it was to give to NULL, and leaves numbers alone.
 * NULL     Is a wrong argument unless a comment says what it means. It is reported as an error; a
 *          function that returns none gives NULL, 0 or BAGH_NONE.
 * Text     Is UTF-8 and ends with a zero byte. Text that the library gives belongs to the handle
 *          that it came from, and lasts until that is freed.
 *
 * The library never prints or exits, and writes no file.
 */
#ifndef BAGH_H
#define BAGH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bagh_error bagh_error;
typedef struct bagh_game bagh_game;
typedef struct bagh_position bagh_position;
typedef struct bagh_database bagh_database;

/* Sides and winners. */
enum { BAGH_GOATS = -1, BAGH_DRAW = 0, BAGH_TIGERS = 1, BAGH_NONE = 2 };

/* The release of Bagh that the library is part of, as in "0.1.0". */
const char* bagh_version(void);

/* ---- Errors ---------------------------------------------------------------------------------- */

/* The kinds of error. They are also the exit codes of the command `bagh`. */
enum {
  BAGH_ERROR_MACHINE = 1,    /* Disk, memory, a newer format, or a database of other rules. */
  BAGH_ERROR_INPUT = 2,      /* A wrong argument: a game, a position, a move, a file. */
  BAGH_ERROR_NOT_SOLVED = 3, /* There is no database, or it does not reach that far yet. */
  BAGH_ERROR_DAMAGE = 4      /* The database has lost or changed something. */
};

int bagh_error_kind(const bagh_error* error);

/* For programs that must tell errors apart: "taken-by-goat". There may come to be more codes. */
const char* bagh_error_code(const bagh_error* error);

/* For people, in English: "C3 is taken by a goat". The words may change. */
const char* bagh_error_message(const bagh_error* error);

void bagh_error_free(bagh_error* error);

/* ---- Games: a board and its rules ------------------------------------------------------------ */

/* A built-in game, such as "bagh-chal", or else the game file of that path. */
bagh_error* bagh_game_open(const char* name_or_path, bagh_game** game);

/* From the text of a game file. */
bagh_error* bagh_game_parse(const char* json, bagh_game** game);

/* The same game with other rules. `changes` has names and values in turn, as a game file spells
 * them, and then NULL: {"goats", "18", "captures_to_win", "4", NULL}. The third rule that can be
 * changed is "opening_goats". For the others, such as piles, give bagh_game_parse a game file. */
bagh_error* bagh_game_with(const bagh_game* game, const char* const* changes, bagh_game** changed);

const char* bagh_game_name(const bagh_game* game);

/* Its game file: the rules, and the points and lines to draw. */
const char* bagh_game_json(const bagh_game* game);

void bagh_game_free(bagh_game* game);

/* ---- Positions: each remembers the moves that led to it, for the rule of repetition ---------- */

/* "start", or a position such as "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0", in which "[5]" would be
 * a pile of five goats. No moves led to it. */
bagh_error* bagh_position_parse(const bagh_game* game, const char* text, bagh_position** position);

/* After a move, such as "C3", "A1B1" or "A1C1(B1)". The error for an illegal one says why. To take
 * a move back, keep the position before it. */
bagh_error* bagh_position_after(const bagh_position* position, const char* move,
                                bagh_position** next);

/* As bagh_position_parse reads it. */
const char* bagh_position_text(const bagh_position* position);

/* BAGH_TIGERS or BAGH_GOATS. */
int bagh_position_to_move(const bagh_position* position);

/* BAGH_NONE while the game goes on. Then the winner, or BAGH_DRAW after a repetition. */
int bagh_position_result(const bagh_position* position);

/* The number of legal moves. It is 0 just when the game is over. */
size_t bagh_position_move_count(const bagh_position* position);

/* The legal moves, from index 0 and in a fixed order; NULL after the last. */
const char* bagh_position_move(const bagh_position* position, size_t index);

void bagh_position_free(bagh_position* position);

/* ---- Databases: the value of every position of one game -------------------------------------- */

/* `path` is a pack, or a folder of databases; NULL is where `bagh` looks if it is given no --db.
 * A library built for packs alone needs a path, and refuses a folder with the code "packs-only".
 *
 * `game` is the game whose positions will be asked about. For a pack, NULL is the game that it was
 * made for. */
bagh_error* bagh_database_open(const char* path, const bagh_game* game, bagh_database** database);

/* The game that it was opened for. It belongs to the database: do not free it. */
const bagh_game* bagh_database_game(const bagh_database* database);

void bagh_database_free(bagh_database* database);

/* Who wins with perfect play, or BAGH_DRAW, whatever moves led to the position. Its game must have
 * the board and the rules of the database's.
 *
 * `plies` is the number of single moves to the end. It is -1 for a draw, and where the database has
 * no distance: a pack has them once the shed is empty. Pass NULL if it is not wanted. */
bagh_error* bagh_value(const bagh_database* database, const bagh_position* position, int* winner,
                       int* plies);

/* The same if this move is played. `plies` counts the move itself. */
bagh_error* bagh_move_value(const bagh_database* database, const bagh_position* position,
                            const char* move, int* winner, int* plies);

/* In a draw, the goats that are dead in the end, those already killed included, if the tigers take
 * as many as they can and neither side risks the game for it. It is -1 for a win, and where a
 * database or a pack from Bagh 0.1 does not know: `bagh solve` brings a database up to date. */
bagh_error* bagh_forced_kills(const bagh_database* database, const bagh_position* position,
                              int* kills);

/* ---- The computer ---------------------------------------------------------------------------- */

/* Its move at a level: "beginner", "casual", "club", "expert" or "perfect". Only the last needs a
 * database, which must be complete; for the others `database` may be NULL. The move heeds the rule
 * of repetition, and is the same on any machine for the same seed, database and moves so far. Its
 * text belongs to the position. */
bagh_error* bagh_choose_move(const bagh_database* database, const bagh_position* position,
                             const char* level, uint64_t seed, const char** move);

#ifdef __cplusplus
}
#endif

#endif
