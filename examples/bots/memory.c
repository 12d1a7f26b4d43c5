/* Plays memory and forgets nothing. It needs no JSON library, since it only looks for a few words.
 *
 *   cc -o memory-bot examples/bots/memory.c
 *   coinop arena memory --exec ./memory-bot --against normal
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CARDS = 100, NONE = -1 };

static char line[1 << 20];
static int columns, cards;
static int image[MOST_CARDS];  /* 0 until the card has been seen */
static char state[MOST_CARDS]; /* 'u'nturned, 't'urned or 'r'emoved */

/* What follows the next `word` in `text`, or NULL. */
static char *after(char *text, const char *word) {
  char *found = strstr(text, word);
  return found ? found + strlen(word) : NULL;
}

static void read_position(void) {
  columns = atoi(after(line, "\"columns\":"));
  cards = columns * atoi(after(line, "\"rows\":"));
  char *at = after(line, "\"cards\":");
  for (int card = 0; card < cards; card++) {
    at = after(at, "\"state\":\"");
    state[card] = *at;
  }
  /* Each card that anyone turns is an event: {"type":"turned","place":"b3","image":7} */
  while ((at = after(at, "\"place\":\""))) {
    int card = (atoi(at + 1) - 1) * columns + (at[0] - 'a');
    image[card] = atoi(after(at, "\"image\":"));
  }
}

/* A face-down card other than `except` that is known to show `wanted`. 0 finds an unseen card. */
static int face_down(int wanted, int except) {
  for (int card = 0; card < cards; card++)
    if (card != except && state[card] == 'u' && image[card] == wanted) return card;
  return NONE;
}

static int choose(void) {
  char *turned = memchr(state, 't', cards);
  if (turned) {
    int partner = face_down(image[turned - state], NONE);
    return partner != NONE ? partner : face_down(0, NONE);
  }
  for (int card = 0; card < cards; card++)
    if (state[card] == 'u' && image[card] && face_down(image[card], card) != NONE) return card;
  return face_down(0, NONE);
}

int main(void) {
  while (fgets(line, sizeof line, stdin)) {
    if (!strstr(line, "\"result\":null")) {
      memset(image, 0, sizeof image); /* This game is over, and the next line starts another. */
      continue;
    }
    read_position();
    int card = choose();
    printf("%c%d\n", 'a' + card % columns, card / columns + 1);
    fflush(stdout); /* Without this, the move would wait in a buffer. */
  }
  return 0;
}
