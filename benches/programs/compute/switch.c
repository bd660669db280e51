/* A stack machine, which is one large switch. */
#include <stdio.h>
#include <stdlib.h>

enum { PUSH, ADD, SUBTRACT, MODULO, COPY, LOAD, STORE, JUMP_IF, HALT };
int code[] = {PUSH, 1000, STORE, 0, LOAD, 1, LOAD, 0, ADD, PUSH, 997, MODULO, STORE, 1,
              LOAD, 0, PUSH, 1, SUBTRACT, COPY, STORE, 0, JUMP_IF, 4, HALT};
int variables[2];

void run(void) {
    int stack[16], top = 0, at = 0;
    for (;;) switch (code[at++]) {
        case PUSH: stack[top++] = code[at++]; break;
        case ADD: top--; stack[top - 1] += stack[top]; break;
        case SUBTRACT: top--; stack[top - 1] -= stack[top]; break;
        case MODULO: top--; stack[top - 1] %= stack[top]; break;
        case COPY: stack[top] = stack[top - 1]; top++; break;
        case LOAD: stack[top++] = variables[code[at++]]; break;
        case STORE: variables[code[at++]] = stack[--top]; break;
        case JUMP_IF: at = stack[--top] ? code[at] : at + 1; break;
        default: return;
    }
}

int main(int count, char **words) {
    long round, rounds = 10 * atol(words[1]);
    for (round = 0; round < rounds; round++) run();
    printf("%d\n", variables[1]);
    return 0;
}
