#include <stdio.h>

enum state { LOCKED, UNLOCKED };

int main(void) {
    enum state state = LOCKED;
    char key = 0;
    for (;;) {
        printf("current state: %s\n", state == LOCKED ? "locked" : "unlocked");
        printf("p to push, c for a coin: ");
        scanf(" %c", &key);
        switch (key) {
        case 'c':
            state = UNLOCKED;
            break;
        case 'p':
            state = LOCKED;
            break;
        }
    }
}
