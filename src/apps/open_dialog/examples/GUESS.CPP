// A class, cin and cout: guess the number.
#include <conio.h>
#include <iostream.h>
#include <stdlib.h>

class Secret {
    int number, tries;

public:
    Secret() : number(random(100) + 1), tries(0) {}

    int is(int guess)
    {
        tries++;
        if (guess == number)
            cout << "Right, at try " << tries << "!" << endl;
        else
            cout << (guess < number ? "Higher: " : "Lower: ");
        return guess == number;
    }
};

void main()
{
    clrscr();
    randomize();
    Secret secret;
    int guess;

    cout << "I am thinking of a number from 1 to 100. Your guess: ";
    while (cin >> guess)
        if (secret.is(guess))
            return;
    cout << "That is not a number." << endl;
}
