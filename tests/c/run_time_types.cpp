// dynamic_cast and typeid. g++ prints the same.
#include <iostream>
#include <typeinfo>
using namespace std;

struct Animal { virtual ~Animal() {} };
struct Swimmer : virtual Animal { int depth = 3; };
struct Flyer : virtual Animal { int height = 9; };
struct Duck : Swimmer, Flyer {};
struct Cat : Animal { Cat() { cout << typeid(*this).name() << ' '; } };
struct Lion : Cat {};
struct Secret : private Flyer { Animal *animal() { return this; } };
template <class T> struct Box {};

int main() {
    Duck duck;
    Lion lion;
    Secret secret;
    Animal *animals[] = {&duck, &lion, secret.animal(), nullptr};
    for (Animal *animal : animals) {
        cout << !!dynamic_cast<Swimmer *>(animal) << !!dynamic_cast<Cat *>(animal);
        cout << !!dynamic_cast<Secret *>(animal) << !!dynamic_cast<Flyer *>(animal) << ' ';
        try { cout << typeid(*animal).name() << '\n'; } catch (bad_typeid &error) { cout << error.what(); }
    }
    Swimmer *swimmer = &duck;
    cout << '\n' << dynamic_cast<Flyer *>(swimmer)->height << (dynamic_cast<void *>(animals[0]) == &duck);
    try { cout << dynamic_cast<Duck &>(*animals[1]).depth; } catch (bad_cast &error) { cout << error.what(); }
    cout << '\n' << (typeid(*animals[1]) == typeid(Lion)) << (typeid(*animals[1]) != typeid(Cat)) << '\n';
    cout << typeid(int).name() << typeid(1.5).name() << ' ' << typeid(const char *).name() << ' ';
    cout << typeid(animals).name() << ' ' << typeid(Box<long>).name() << '\n';
}
