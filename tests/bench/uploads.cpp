#include "bench/uploads.h"

#include <QSet>

#include <mutex>
#include <utility>

#if defined(Q_OS_LINUX) && QT_CONFIG(opengl)
#include <dlfcn.h>
#include <qopengl.h>
#endif

namespace numberyard::test {
namespace {

std::mutex mutex;
Uploads uploads;
QSet<std::size_t> sent;

} // namespace

Uploads takeUploads() {
    const std::scoped_lock lock(mutex);
    return std::exchange(uploads, {});
}

void forgetUploads() {
    const std::scoped_lock lock(mutex);
    sent.clear();
}

} // namespace numberyard::test

#if defined(Q_OS_LINUX) && QT_CONFIG(opengl)
namespace {

using Procedure = void (*)();

Procedure real(const char* name) {
    static const auto find =
        reinterpret_cast<Procedure (*)(const char*)>(dlsym(RTLD_NEXT, "glXGetProcAddress"));
    return find(name);
}

void count(GLsizei width, GLsizei height, GLenum format, const void* pixels) {
    using namespace numberyard::test;
    const std::scoped_lock lock(mutex);
    uploads.longestSide = std::max({uploads.longestSide, width, height});
    if (!pixels)
        return;
    const bool coloured = format == GL_RGBA || format == GL_BGRA;
    const qint64 bytes = qint64{width} * height * (coloured ? 4 : 1);
    uploads.bytes += bytes;
    // Qt sends the one-pixel border of an atlas's entry by itself, and those are often alike.
    if (coloured && std::min(width, height) > 1) {
        const std::size_t hash = qHashBits(pixels, static_cast<std::size_t>(bytes), width);
        uploads.repeated += sent.contains(hash) ? bytes : 0;
        sent << hash;
    }
}

void texImage(GLenum target, GLint level, GLint kind, GLsizei width, GLsizei height, GLint border,
              GLenum format, GLenum type, const void* pixels) {
    count(width, height, format, pixels);
    static const auto send = reinterpret_cast<decltype(&texImage)>(real("glTexImage2D"));
    send(target, level, kind, width, height, border, format, type, pixels);
}

void texSubImage(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                 GLenum type, const void* pixels) {
    count(width, height, format, pixels);
    static const auto send = reinterpret_cast<decltype(&texSubImage)>(real("glTexSubImage2D"));
    send(target, level, x, y, width, height, format, type, pixels);
}

} // namespace

extern "C" Procedure glXGetProcAddress(const char* name) {
    if (qstrcmp(name, "glTexImage2D") == 0)
        return reinterpret_cast<Procedure>(texImage);
    return qstrcmp(name, "glTexSubImage2D") == 0 ? reinterpret_cast<Procedure>(texSubImage) : real(name);
}
#endif
