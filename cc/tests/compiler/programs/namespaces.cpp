// Namespaces, `using`, and argument-dependent lookup.
int level = 1;
int which(int) { return 0; }

namespace game {
int level = 2;
struct Player { int lives; static int count; int twice() const; };
enum Color { RED, GREEN };
enum class Mode { EASY, HARD };
int which(double) { return 1; }
int inner() { return which(1); }
int later(int);
int lives(const Player &player) { return player.lives; }
bool operator==(Player a, Player b) { return a.lives == b.lives; }
int shade(Color color) { return color + 10; }
template <class T> struct Box { T item; };
template <class T> T open(Box<T> box) { return box.item; }
extern int declared;
namespace sound { int volume() { return level * 10 + ::level; } }
inline namespace v2 { int version() { return 2; } }
}
namespace game::sound::effects { const int COUNT = 3; }
namespace game { int reopened() { return inner() + level; } }
int game::later(int n) { return n + level; }
int game::Player::twice() const { return lives * level; }
int game::Player::count = 5;
int game::declared = level;

namespace other {
struct Player { char name[40]; };
int which(char) { return 2; }
}
namespace { int hidden = 7; struct Secret { int get() { return hidden; } }; }
namespace fx = game::sound::effects;
namespace both { using namespace game; using other::which; using game::which; }

template <class T> int size_of() { return sizeof(T); }
template <class T> int generic(T value) { return lives(value); }
using Number = int;
using Handler = int (*)(int);
template <class T> using Boxed = game::Box<T>;

struct Hero : game::Player {
    int twice() const { const Player &self = *this; return Player::twice() + self.lives; }
};
int call(int(int), int);
int call(int handler(int), int n) { return handler(n); }

struct Base {
    Base(int n) : value(n) {}
    int get(int) { return 1; }
protected:
    int value;
};
struct Derived : Base {
    using Base::Base;
    using Base::get, Base::value;
    using Self = Derived;
    int get(const char *) { return 2; }
};

int main() {
    CHECK(level == 1 && game::level == 2 && ::level == 1);
    CHECK(which(1.5) == 0 && game::inner() == 1 && game::reopened() == 3);
    CHECK(game::later(1) == 3 && game::declared == 2 && game::sound::volume() == 21);
    CHECK(game::version() == 2 && game::v2::version() == 2 && fx::COUNT == 3);
    CHECK(hidden == 7 && Secret().get() == 7);
    CHECK(size_of<game::Player>() != size_of<other::Player>());
    CHECK(both::which('a') == 2 && both::which(1.0) == 1 && both::inner() == 1);

    game::Player player = {3};
    CHECK(lives(player) == 3 && player == player && generic(player) == 3);
    CHECK(player.twice() == 6 && game::Player::count == 5);
    CHECK(shade(game::GREEN) == 11 && game::Color::GREEN == 1 && (int)game::Mode::HARD == 1);
    CHECK(open(Boxed<Number>{4}) == 4);
    {
        using namespace::other;
        Player named;
        CHECK(which('a') == 2 && which(1) == 0 && sizeof named == 40);
    }
    {
        using game::level;
        using game::which;
        namespace s = game::sound;
        CHECK(level == 2 && which(1) == 1 && s::volume() == 21);
    }
    int game = 4;
    CHECK(game + game::level == 6);
    Handler handler = game::later;
    CHECK(handler(2) == 4);
    Hero hero;
    hero.lives = 3;
    CHECK(hero.twice() == 9 && call(handler, 2) == 4);
    Derived::Self derived(8);
    CHECK(derived.get(1) + derived.get("") == 3 && derived.value == 8);
}
