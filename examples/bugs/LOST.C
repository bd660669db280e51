/* Keeps a list in order. It should print 10 20 30 40. */
#include <stdio.h>
#include <alloc.h>

struct Node { int value; struct Node *next; };

struct Node *head;

void insert(int value)
{
    struct Node *fresh = malloc(sizeof(struct Node));
    struct Node *before = head;

    fresh->value = value;
    fresh->next = NULL;
    if (head == NULL || value < head->value) {
        fresh->next = head;
        head = fresh;
        return;
    }
    while (before->next != NULL && before->next->value < value)
        before = before->next;
    before->next = fresh;
}

void main()
{
    struct Node *node;

    insert(20);
    insert(40);
    insert(10);
    insert(30);
    for (node = head; node != NULL; node = node->next)
        printf("%d ", node->value);
}
