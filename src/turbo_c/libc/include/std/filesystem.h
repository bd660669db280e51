#pragma provides filesystem
#pragma lacks canonical weakly_canonical relative temp_directory_path last_write_time "<filesystem>"
#pragma lacks permissions perms space resize_file is_symlink lexically_normal "<filesystem>"
/* The commonest of <filesystem>, on the calls of C. */
#pragma once
#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>
#include <std/path.h>
#include <std/stdexcept.h>
#include <std/vector.h>
int __replace_file(const char *from, const char *to);

namespace filesystem {

class filesystem_error : public runtime_error {
    path __path;

  public:
    filesystem_error(const string &work, const path &name)
        : runtime_error("filesystem error: " + work + ": " + strerror(errno) + " [" +
                        name.string() + "]"),
          __path(name) {}
    const path &path1() const { return __path; }
};
void __require(bool has_worked, const char *work, const path &name) {
    if (!has_worked) throw filesystem_error(work, name);
}

/* 0 if there is no such file. */
int __mode_of(const path &name) {
    struct stat status;
    return !name.empty() && stat(name.c_str(), &status) == 0 ? status.st_mode : 0;
}
bool exists(const path &name) { return __mode_of(name); }
bool is_directory(const path &name) { return S_ISDIR(__mode_of(name)); }
bool is_regular_file(const path &name) { return S_ISREG(__mode_of(name)); }
size_t file_size(const path &name) {
    struct stat status;
    __require(stat(name.c_str(), &status) == 0, "cannot get file size", name);
    return status.st_size;
}

path current_path() {
    char name[4096];
    __require(getcwd(name, sizeof name), "cannot get current path", "");
    return name;
}
void current_path(const path &name) {
    __require(chdir(name.c_str()) == 0, "cannot set current path", name);
}
path absolute(const path &name) { return current_path() / name; }

class directory_entry {
    filesystem::path __path;

  public:
    explicit directory_entry(const filesystem::path &name) : __path(name) {}
    const filesystem::path &path() const { return __path; }
    operator const filesystem::path &() const { return __path; }
    bool exists() const { return filesystem::exists(__path); }
    bool is_directory() const { return filesystem::is_directory(__path); }
    bool is_regular_file() const { return filesystem::is_regular_file(__path); }
    size_t file_size() const { return filesystem::file_size(__path); }
    friend ostream &operator<<(ostream &stream, const directory_entry &entry) {
        return stream << entry.__path;
    }
};

/* It reads the whole listing at once. */
template <bool IsRecursive> class __listing {
    vector<directory_entry> __entries;
    size_t __next = 0;

    void __read(const path &folder) {
        DIR *stream = opendir(folder.c_str());
        __require(stream, "directory iterator cannot open directory", folder);
        while (dirent *entry = readdir(stream)) {
            path name = entry->d_name;
            if (name == "." || name == "..") continue;
            __entries.emplace_back(folder / name);
            if (IsRecursive && entry->d_type == DT_DIR) __read(folder / name);
        }
        closedir(stream);
    }
    size_t __left() const { return __entries.size() - __next; }

  public:
    __ITERATOR_TYPES(input_iterator_tag, const directory_entry, const directory_entry &)
    __listing() {}
    explicit __listing(const path &folder) { __read(folder); }

    reference operator*() const { return __entries[__next]; }
    pointer operator->() const { return &**this; }
    __listing &operator++() { return __next++, *this; }
    __STEPS_FORWARD(__listing)
    bool operator==(const __listing &other) const { return __left() == other.__left(); }
    bool operator!=(const __listing &other) const { return __left() != other.__left(); }
    __listing begin() const { return *this; }
    __listing end() const { return __listing(); }
};
typedef __listing<false> directory_iterator;
typedef __listing<true> recursive_directory_iterator;

bool is_empty(const path &name) {
    return is_directory(name) ? directory_iterator(name) == directory_iterator() : !file_size(name);
}

bool create_directory(const path &name) {
    if (is_directory(name)) return false;
    __require(mkdir(name.c_str()) == 0, "cannot create directory", name);
    return true;
}
bool create_directories(const path &name) {
    path parent = name.parent_path();
    bool is_missing = !parent.empty() && parent != name && !exists(parent);
    bool has_made = is_missing && create_directories(parent);
    return create_directory(name) || has_made;
}
bool remove(const path &name) {
    if (!exists(name)) return false;
    __require((is_directory(name) ? rmdir : unlink)(name.c_str()) == 0, "cannot remove", name);
    return true;
}
size_t remove_all(const path &name) {
    /* This goes first, so that a link to a folder is removed and not followed. */
    if (unlink(name.c_str()) == 0) return 1;
    size_t count = 0;
    if (is_directory(name)) {
        for (const path &inner : directory_iterator(name)) count += remove_all(inner);
    }
    return count + filesystem::remove(name);
}
void rename(const path &from, const path &to) {
    __require(__replace_file(from.c_str(), to.c_str()) == 0, "cannot rename", from);
}

} // namespace filesystem
