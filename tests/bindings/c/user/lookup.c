/* lookup DATABASE [GAME] reads positions, one to a line, and prints the winner and the plies of
 * each. Several threads share the database. An error ends it with its kind. */

#include <bagh.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { threads = 4, most_lines = 20000 };

struct line {
  char text[100];
  int winner;
  int plies;
};

struct share {
  const bagh_database* database;
  struct line* lines;
  int first;
  int count;
  pthread_t thread;
};

static void check(bagh_error* error) {
  if (error != NULL) {
    fprintf(stderr, "%s: %s\n", bagh_error_code(error), bagh_error_message(error));
    _Exit(bagh_error_kind(error));
  }
}

static void* look_up(void* argument) {
  const struct share* share = argument;
  for (int i = share->first; i < share->count; i += threads) {
    struct line* line = &share->lines[i];
    bagh_position* position;
    check(bagh_position_parse(bagh_database_game(share->database), line->text, &position));
    check(bagh_value(share->database, position, &line->winner, &line->plies));
    bagh_position_free(position);
  }
  return NULL;
}

int main(int argc, char** argv) {
  bagh_game* game = NULL;
  if (argc > 2) {
    check(bagh_game_open(argv[2], &game));
  }
  bagh_database* database;
  check(bagh_database_open(argv[1], game, &database));
  bagh_game_free(game);

  static struct line lines[most_lines];
  int count = 0;
  while (count < most_lines && fgets(lines[count].text, sizeof lines->text, stdin) != NULL) {
    ++count;
  }

  struct share shares[threads];
  for (int i = 0; i < threads; ++i) {
    shares[i] = (struct share){.database = database, .lines = lines, .first = i, .count = count};
    if (pthread_create(&shares[i].thread, NULL, look_up, &shares[i]) != 0) {
      abort();
    }
  }
  for (int i = 0; i < threads; ++i) {
    pthread_join(shares[i].thread, NULL);
  }
  for (int i = 0; i < count; ++i) {
    printf("%d %d\n", lines[i].winner, lines[i].plies);
  }
  bagh_database_free(database);
  return 0;
}
