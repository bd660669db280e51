/* A sorted linked list and a binary tree, with their nodes from a pool. */
#include <stdio.h>
#include <stdlib.h>

#define N 500
struct node { int key; struct node *left, *right; } pool[N];

struct node *insert(struct node *tree, struct node *node) {
    if (tree == NULL) return node;
    if (node->key < tree->key) tree->left = insert(tree->left, node);
    else tree->right = insert(tree->right, node);
    return tree;
}
int height(struct node *tree) {
    int left, right;
    if (!tree) return 0;
    left = height(tree->left);
    right = height(tree->right);
    return 1 + (left > right ? left : right);
}

int main(int count, char **words) {
    long round, rounds = 3 * atol(words[1]), sum = 0;
    int i;
    for (round = 0; round < rounds; round++) {
        struct node *head = NULL, *node, *before;
        for (i = 0; i < N; i++) {
            pool[i].key = (int)((i * 7919L + round) % 1009);
            pool[i].left = pool[i].right = NULL;
            head = insert(head, &pool[i]);
        }
        sum += height(head);
        head = NULL;
        for (i = 0; i < N; i++) {
            before = NULL;
            for (node = head; node != NULL && node->key < pool[i].key; node = node->right) before = node;
            pool[i].right = node;
            if (before) before->right = &pool[i];
            else head = &pool[i];
        }
        for (node = head; node; node = node->right) sum += node->key;
    }
    printf("%ld\n", sum);
    return 0;
}
