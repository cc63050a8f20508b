#include "school/roster/code_page.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_ANDROID)
#include <QJniEnvironment>
#include <QJniObject>
#else
#include <cstdint>
#include <iconv.h>
#endif

namespace numberyard::roster {

std::optional<QString> textIn(QByteArray bytes, CodePage page) {
#ifdef Q_OS_WIN
    QString text(bytes.size(), Qt::Uninitialized);
    const int size = static_cast<int>(bytes.size());
    const int length = MultiByteToWideChar(page.number, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                           reinterpret_cast<wchar_t*>(text.data()), size);
    return length > 0 ? std::optional(text.left(length)) : std::nullopt;
#elif defined(Q_OS_ANDROID)
    // Android's iconv has only Unicode.
    QJniEnvironment java;
    const auto size = static_cast<jsize>(bytes.size());
    const QJniObject array = QJniObject::fromLocalRef(java->NewByteArray(size));
    java->SetByteArrayRegion(array.object<jbyteArray>(), 0, size,
                             reinterpret_cast<const jbyte*>(bytes.data()));
    const QJniObject text("java/lang/String", "([BLjava/lang/String;)V", array.object<jbyteArray>(),
                          QJniObject::fromString(QString::fromLatin1(page.converter())).object<jstring>());
    return text.isValid() ? std::optional(text.toString()) : std::nullopt;
#else
    iconv_t converter = iconv_open("UTF-8", page.converter().constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    QByteArray text(4 * (bytes.size() + 1), Qt::Uninitialized);
    char* from = bytes.data();
    char* to = text.data();
    auto left = static_cast<std::size_t>(bytes.size());
    auto room = static_cast<std::size_t>(text.size());
    iconv(converter, &from, &left, &to, &room);
    // A page with combining accents holds its last letter back.
    iconv(converter, nullptr, nullptr, &to, &room);
    iconv_close(converter);
    return left == 0 ? std::optional(QString::fromUtf8(text.constData(), to - text.constData()))
                     : std::nullopt;
#endif
}

} // namespace numberyard::roster
