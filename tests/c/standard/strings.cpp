#include <algorithm>
#include <stdexcept>

#include "trial.h"

template <class String> String any_text() {
    String text;
    for (int n = below(3) ? below(3) : below(20); n > 0; n--) text += any_value<char>() & 255;
    return text;
}

template <class String> void operate(int operation, String &text) {
    String part = any_text<String>();
    typename String::value_type character = any_value<char>() & 255;
    // Now and then past the end.
    size_t at = below(text.size() + 2);
    size_t count = below(8) ? below(6) : String::npos;
    auto place = text.begin() + min(at, text.size());
    switch (operation) {
    case 0: text += part; break;
    case 1: text.append(part.c_str()).append(below(3), character); break;
    case 2: text.append(text, at, count); break;
    case 3: text.insert(at, part); break;
    case 4: text.insert(at, text.c_str(), text.size() / 2); break;
    case 5: text.insert(place, part.begin(), part.end()); break;
    case 6: text.erase(at, count); break;
    case 7: text.erase(remove(place, text.end(), character), text.end()); break;
    case 8: text.replace(at, count, part); break;
    case 9: text.replace(at, count, text, text.size() / 3, 7); break;
    case 10: text.replace(text.begin(), place, 2, character); break;
    case 11: text = text.substr(at, count); break;
    case 12: text.resize(below(24), character); break;
    case 13: text = part + character + text + part.c_str(); break;
    case 14: text.at(at) = character; break;
    case 15: text.swap(part); break;
    case 16: text = text.c_str() + min(at, text.size()); break;
    case 17: sort(place, text.end()); break;
    case 18: note(text.compare(at, count, part) < 0); break;
    case 19: line << (text < part) << (text == part) << (part.c_str() >= text); break;
    default:
        if (operation % 2) at = count;
        for (long long found : {text.find(part, at), text.rfind(part, at), text.find(character, at),
                                text.find_first_of(part, at), text.find_last_of(part, at),
                                text.find_first_not_of(part, at), text.find_last_not_of(part, at)})
            note(found);
    }
}

template <class String> void try_string(const char *name) {
    String text;
    for (int step = 0; step < 2 * steps; step++) {
        int operation = below(24);
        try {
            operate(operation, text);
        } catch (const out_of_range &) {
            note("out of range");
        }
        for (auto character : text) line << char(character & 127);
        note(int(text.c_str()[text.size()]));
        end_step(name, operation);
    }
    end_trial(name);
}

void try_streams() {
    stringstream stream;
    for (int step = 0; step < 2 * steps; step++) {
        int operation = below(12);
        string text = "old";
        int number = -1;
        switch (operation) {
        case 0: stream << below(500) << " \n,"[below(3)]; break;
        case 1: stream << any_value<string>() << " \n,"[below(3)]; break;
        case 2: stream >> text; break;
        case 3: stream >> number; break;
        case 4: getline(stream, text); break;
        case 5: getline(stream, text, ','); break;
        case 6: number = stream.peek(); break;
        case 7: stream.str(below(2) ? "" : "12 ab,\n\n7"); break;
        case 8: number = stream.tellg(); break;
        default: stream.clear();
        }
        note(text.size());
        note(number);
        line << stream.eof() << stream.fail() << ' ' << stream.str().size();
        end_step("stringstream", operation);
    }
    end_trial("stringstream");
}

int main(int argc, char **argv) {
    begin_trials(argc, argv);
    try_string<string>("string");
    try_string<wstring>("wstring");
    try_streams();
}
