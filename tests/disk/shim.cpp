// Loaded with LD_PRELOAD, it stands between a program and the C library's file functions, for the files under
// one folder. It can make any one call fail, or kill the process at it, and it can tell whether the main
// thread has made any. Linux only.
//
//     NUMBERYARD_SHIM_FOLDER   the folder
//     NUMBERYARD_SHIM_CALLS    "writes" or "reads"
//     NUMBERYARD_SHIM_AT       which of those calls, from 1
//     NUMBERYARD_SHIM_FAULT    "once", "onwards" or "kill"
//
// When the fault comes, it writes a line to standard output that begins with "FAULT".

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <string>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

enum class Call : unsigned char { Look, Read, Write };

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

struct State {
    std::string folder = setting("NUMBERYARD_SHIM_FOLDER");
    Call failing = setting("NUMBERYARD_SHIM_CALLS") == "reads" ? Call::Read : Call::Write;
    long at = std::strtol(setting("NUMBERYARD_SHIM_AT").c_str(), nullptr, 10);
    std::string fault = setting("NUMBERYARD_SHIM_FAULT");
    std::atomic_long calls = 0;
    // These two belong to the main thread.
    std::string watched;
    std::string touched;
};

State& state() {
    static auto* const one = new State;
    return *one;
}

bool fails(Call call, const char* name, const std::string& path) {
    State& now = state();
    if (syscall(SYS_gettid) == syscall(SYS_getpid) && !now.watched.empty() && path.starts_with(now.watched))
        now.touched.append(name).append(" ").append(path).append("\n");
    if (now.at == 0 || call != now.failing || !path.starts_with(now.folder))
        return false;
    const long number = ++now.calls;
    if (number == now.at) {
        const std::string line = std::string("FAULT ") + name + " " + path + "\n";
        syscall(SYS_write, 1, line.data(), line.size());
        if (now.fault == "kill")
            std::raise(SIGKILL);
    }
    const bool failing = number == now.at || (number > now.at && now.fault == "onwards");
    if (failing)
        errno = EIO;
    return failing;
}

std::string pathOf(const char* path) {
    return path;
}

std::string pathOf(int handle) {
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(handle);
    const int before = errno;
    syscall(SYS_readlinkat, AT_FDCWD, link.c_str(), path.data(), path.size() - 1);
    errno = before;
    return path.data();
}

template <typename Result, typename... Arguments>
Result real(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <typename Result, typename File, typename... Arguments>
Result pass(Call call, const char* name, File file, Arguments... arguments) {
    return fails(call, name, pathOf(file)) ? -1 : real<Result>(name, file, arguments...);
}

} // namespace

// From now on it lists the main thread's calls under that folder. It returns the list so far.
extern "C" const char* numberyardWatchDisk(const char* folder) {
    state().watched = folder;
    return state().touched.c_str();
}

// Each has a name of its own here, and takes the C library's only as it is linked.
#define NUMBERYARD_REPLACE(Result, name, parameters, call)                                                   \
    Result name##Replaced parameters __asm__(#name);                                                         \
    Result name##Replaced parameters {                                                                       \
        return call;                                                                                         \
    }

// NOLINTBEGIN(misc-use-internal-linkage,readability-non-const-parameter)
NUMBERYARD_REPLACE(ssize_t, write, (int file, const void* data, size_t size),
                   pass<ssize_t>(Call::Write, "write", file, data, size))
NUMBERYARD_REPLACE(ssize_t, pwrite64, (int file, const void* data, size_t size, off64_t place),
                   pass<ssize_t>(Call::Write, "pwrite64", file, data, size, place))
NUMBERYARD_REPLACE(int, ftruncate64, (int file, off64_t size),
                   pass<int>(Call::Write, "ftruncate64", file, size))
NUMBERYARD_REPLACE(int, fsync, (int file), pass<int>(Call::Write, "fsync", file))
NUMBERYARD_REPLACE(int, fdatasync, (int file), pass<int>(Call::Write, "fdatasync", file))
NUMBERYARD_REPLACE(int, rename, (const char* from, const char* to),
                   pass<int>(Call::Write, "rename", from, to))
NUMBERYARD_REPLACE(int, unlink, (const char* path), pass<int>(Call::Write, "unlink", path))
NUMBERYARD_REPLACE(int, mkdir, (const char* path, mode_t mode), pass<int>(Call::Write, "mkdir", path, mode))
NUMBERYARD_REPLACE(int, open64, (const char* path, int flags, mode_t mode),
                   pass<int>((flags & O_CREAT) != 0 ? Call::Write : Call::Look, "open64", path, flags, mode))
NUMBERYARD_REPLACE(ssize_t, read, (int file, void* data, size_t size),
                   pass<ssize_t>(Call::Read, "read", file, data, size))
NUMBERYARD_REPLACE(ssize_t, pread64, (int file, void* data, size_t size, off64_t place),
                   pass<ssize_t>(Call::Read, "pread64", file, data, size, place))
NUMBERYARD_REPLACE(int, access, (const char* path, int mode), pass<int>(Call::Look, "access", path, mode))
NUMBERYARD_REPLACE(int, stat64, (const char* path, void* status),
                   pass<int>(Call::Look, "stat64", path, status))
NUMBERYARD_REPLACE(int, statx, (int folder, const char* path, int flags, unsigned mask, void* status),
                   fails(Call::Look, "statx", path) ? -1
                                                    : real<int>("statx", folder, path, flags, mask, status))
NUMBERYARD_REPLACE(void*, opendir, (const char* path),
                   fails(Call::Look, "opendir", path) ? nullptr : real<void*>("opendir", path))
// NOLINTEND(misc-use-internal-linkage,readability-non-const-parameter)
