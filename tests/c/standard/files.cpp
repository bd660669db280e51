#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
namespace fs = std::filesystem;
using namespace std;

int main() {
    for (fs::path name : {"a/b.tar.gz", ".hidden", "/top", "folder/", ".."})
        cout << name.parent_path() << name.filename() << name.stem() << name.extension() << '\n';
    fs::path folder = fs::path("saves") / "old";
    cout << fs::exists(folder) << fs::create_directories(folder) << fs::create_directory(folder)
         << fs::is_empty(folder) << fs::absolute(folder).is_absolute() << '\n';
    fs::path file = folder / (string("one") + ".txt");
    ofstream(file) << "12345";
    ofstream("saves/two.dat");
    fs::rename(file, fs::path(file).replace_extension("bak"));
    set<string> names;
    for (const auto &entry : fs::recursive_directory_iterator("saves")) {
        string size = entry.is_regular_file() ? to_string(fs::file_size(entry)) : "folder";
        names.insert(entry.path().string() + " " + size);
    }
    for (const string &name : names) cout << name << '\n';
    try {
        fs::file_size(file);
    } catch (const fs::filesystem_error &error) {
        cout << error.what() << '\n';
    }
    cout << distance(fs::directory_iterator("saves"), fs::directory_iterator()) << fs::remove(file)
         << fs::remove("saves/two.dat") << fs::remove_all("saves") << fs::exists("saves") << '\n';
}
