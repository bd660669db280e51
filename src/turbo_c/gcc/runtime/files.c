/* Files by their DOS names. Every drive's root is the folder in which the program started. */

/* Appends a name to a folder's path, spelled as it is on the disk if it is there. */
static void append_name(char *path, const char *name) {
    size_t length = strlen(path);
    snprintf(path + length, PATH_MAX - length, "/%s", name);
    if (faccessat(AT_FDCWD, path, F_OK, 0) == 0) return;
    path[length] = '\0';
    DIR *folder = opendir(path);
    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        if (strcasecmp(entry->d_name, name) == 0) {
            name = entry->d_name;
            break;
        }
    }
    snprintf(path + length, PATH_MAX - length, "/%s", name);
    if (folder) closedir(folder);
}

/* The result is overwritten two calls later. For a file that is being created, the folders of a
 * full path are made too, since the author's disk had them. */
static const char *resolve(const char *dos_path, bool creating) {
    static char results[2][PATH_MAX], root[PATH_MAX];
    static int turn;
    if (!*root && !getcwd(root, sizeof root)) strcpy(root, ".");
    if (*dos_path == '/' || !*dos_path || strlen(dos_path) >= PATH_MAX) return dos_path;

    bool has_drive = isalpha((unsigned char)dos_path[0]) && dos_path[1] == ':';
    bool from_root = has_drive || *dos_path == '\\';
    char *path = strcpy(results[turn ^= 1], from_root ? root : ".");
    char names[PATH_MAX], *rest_of_names;
    strcpy(names, dos_path + (has_drive ? 2 : 0));
    char *name = strtok_r(names, "\\/", &rest_of_names);
    for (; name; name = strtok_r(NULL, "\\/", &rest_of_names)) {
        if (from_root && strcmp(name, "..") == 0) {
            if (strlen(path) > strlen(root)) *strrchr(path, '/') = '\0';
        } else if (strcmp(name, ".") != 0) {
            if (from_root && creating) mkdirat(AT_FDCWD, path, 0777);
            append_name(path, name);
        }
    }
    return path;
}

const char *ts_path(const char *path) { return resolve(path, false); }

/* DOS permissions are not Unix's, so the third argument is left out. */
API int open(const char *path, int flags, ...) {
    return openat(AT_FDCWD, resolve(path, flags & O_CREAT), flags, 0666);
}

API int creat(const char *path, mode_t mode) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

API int access(const char *path, int mode) { return faccessat(AT_FDCWD, ts_path(path), mode, 0); }
API int unlink(const char *path) { return unlinkat(AT_FDCWD, ts_path(path), 0); }
API int remove(const char *path) { return unlinkat(AT_FDCWD, ts_path(path), 0); }
API int rmdir(const char *path) { return unlinkat(AT_FDCWD, ts_path(path), AT_REMOVEDIR); }
int ts_mkdir(const char *path, ...) { return mkdirat(AT_FDCWD, resolve(path, true), 0777); }
int ts_stat(const char *path, struct stat *status) { return stat(ts_path(path), status); }

API int rename(const char *from, const char *to) {
    return renameat(AT_FDCWD, ts_path(from), AT_FDCWD, resolve(to, true));
}

/* DOS knows only whether a file is read-only. */
API int chmod(const char *path, mode_t mode) {
    struct stat status;
    if (ts_stat(path, &status) != 0) return -1;
    mode = mode & S_IWUSR ? status.st_mode | S_IWUSR : status.st_mode & ~(mode_t)0222;
    return fchmodat(AT_FDCWD, ts_path(path), mode, 0);
}

API long filelength(int handle) {
    struct stat status;
    return fstat(handle, &status) == 0 ? (long)status.st_size : -1;
}

/* The C++ library's file streams come here too. */
API FILE *fopen(const char *path, const char *mode) {
    char kind = (char)tolower((unsigned char)*mode);
    bool both = strchr(mode, '+');
    int flags = kind == 'w' ? O_CREAT | O_TRUNC : kind == 'a' ? O_CREAT | O_APPEND : 0;
    int handle = open(path, flags | (both ? O_RDWR : flags ? O_WRONLY : O_RDONLY), 0666);
    FILE *stream = handle < 0 ? NULL : fdopen(handle, (char[]){kind, both ? '+' : '\0', '\0'});
    if (handle >= 0 && !stream) close(handle);
    return stream;
}

#if defined __GLIBC__ && !defined __USE_FILE_OFFSET64
API FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }
#endif

static FILE *open_files[1024];
enum { MOST_FILES = sizeof open_files / sizeof *open_files };

static FILE **slot_of(FILE *stream) {
    for (int i = 0; i < MOST_FILES; i++) {
        if (open_files[i] == stream) return &open_files[i];
    }
    return NULL;
}

FILE *ts_adopt(FILE *stream) {
    FILE **slot = slot_of(NULL);
    if (slot) return *slot = stream;
    if (stream) fclose(stream);
    errno = EMFILE;
    return NULL;
}

/* The stream itself if it is open, or else one that is empty and swallows what it is given. */
FILE *ts_stream(FILE *stream) {
    static FILE *nothing;
    if (stream == keyboard || stream == display || (stream && slot_of(stream))) return stream;
    if (!nothing) nothing = fopen("/dev/null", "r+");
    fgetc(nothing);
    return nothing;
}

/* A text file that was saved on DOS reads without its carriage returns and its final Ctrl-Z. */
static FILE *as_text(FILE *file) {
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode)) return file;
    int byte, before = 0, line_ends = 0;
    while ((byte = fgetc(file)) > 0 && (byte != '\n' || before == '\r')) {
        line_ends += byte == '\n';
        before = byte;
    }
    rewind(file);
    FILE *text = byte == EOF && line_ends > 0 ? tmpfile() : NULL;
    if (!text) return file;
    while ((byte = fgetc(file)) != EOF && byte != 0x1A) {
        if (byte != '\r') fputc(byte, text);
    }
    fclose(file);
    rewind(text);
    return text;
}

FILE *ts_fopen(const char *path, const char *mode) {
    if (strcasecmp(path, "CON") == 0) return *mode == 'r' ? keyboard : display;
    FILE *file = fopen(path, mode);
    return ts_adopt(file && *mode == 'r' && !strpbrk(mode, "b+") ? as_text(file) : file);
}

int ts_fclose(FILE *stream) {
    FILE **slot = stream ? slot_of(stream) : NULL;
    if (!slot) return EOF;
    *slot = NULL;
    if (stream == ts_stdin) ts_stdin = keyboard;
    if (stream == ts_stdout) ts_stdout = display;
    if (stream == ts_stderr) ts_stderr = display;
    return fclose(stream);
}

int ts_fcloseall(void) {
    int closed = 0;
    for (int i = 0; i < MOST_FILES; i++) closed += ts_fclose(open_files[i]) == 0;
    return closed;
}

FILE *ts_freopen(const char *path, const char *mode, FILE *stream) {
    FILE **standard = stream == ts_stdin ? &ts_stdin : stream == ts_stdout ? &ts_stdout : NULL;
    if (!standard) return freopen(resolve(path, *mode != 'r'), mode, ts_stream(stream));
    FILE *file = ts_fopen(path, mode);
    if (!file) return NULL;
    ts_fclose(stream);
    return *standard = file;
}

struct search {
    glob_t matches;
    size_t next;
    bool folders;
};

API int findnext(struct ffblk *found) {
    struct search *search = found->ts_search;
    while (search && search->next < search->matches.gl_pathc) {
        const char *path = search->matches.gl_pathv[search->next++];
        struct stat status;
        if (stat(path, &status) != 0 || (S_ISDIR(status.st_mode) && !search->folders)) continue;
        snprintf(found->ff_name, sizeof found->ff_name, "%s", strrchr(path, '/') + 1);
        found->ff_attrib = S_ISDIR(status.st_mode) ? FA_DIREC : FA_ARCH;
        found->ff_fsize = (long)status.st_size;
        return 0;
    }
    if (search) globfree(&search->matches);
    free(search);
    found->ts_search = NULL;
    errno = ENOENT;
    return -1;
}

API int findfirst(const char *pattern, struct ffblk *found, int attributes) {
    const char *path = ts_path(pattern);
    char any_case[4 * strlen(path) + 1], *to = any_case;
    /* "*.*" matches a name with no dot too. */
    for (; *path && strcmp(path, ".*") != 0; path++) {
        int byte = (unsigned char)*path;
        to += isalpha(byte) ? sprintf(to, "[%c%c]", tolower(byte), toupper(byte))
                            : sprintf(to, byte == '[' ? "[%c]" : "%c", byte);
    }
    strcpy(to, *path && to[-1] != '*' ? path : "");
    struct search *search = calloc(1, sizeof *search);
    if (!search) abort();
    search->folders = attributes & FA_DIREC;
    glob(any_case, 0, NULL, &search->matches);
    *found = (struct ffblk){.ts_search = search};
    return findnext(found);
}
