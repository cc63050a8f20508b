#include "sync/hub/pages.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr auto frontPage = "index.html"_L1;
constexpr auto corrections = "corrected.ts"_L1;

QByteArray filledIn(QByteArray page, const Pages& pages, const QByteArray& from) {
    page.replace(R"(data-from="files")", QByteArray("data-from=\"" + from + '"'));
    page.replace(R"(data-digits="")", QByteArray("data-digits=\"" + pages.digits.toLatin1() + '"'));
    return pages.translation.isEmpty() ? page
                                       : page.replace(R"(data-corrected="no")", R"(data-corrected="yes")");
}

QByteArray typeOf(const QString& name) {
    static const QHash<QString, QByteArray> types{{u"html"_s, "text/html; charset=utf-8"},
                                                  {u"txt"_s, "text/plain; charset=utf-8"},
                                                  {u"js"_s, "text/javascript"},
                                                  {u"svg"_s, "image/svg+xml"},
                                                  {u"png"_s, "image/png"}};
    return types.value(QFileInfo(name).suffix(), "application/octet-stream");
}

// A file whose name has a hash of its content never changes.
QByteArray cachingOf(const QString& name) {
    static const QRegularExpression hashed(uR"(-[0-9a-f]{12}\.)"_s);
    return name.contains(hashed) ? "max-age=31536000, immutable" : "no-cache";
}

} // namespace

bool Pages::exist() const {
    return !folder.isEmpty() && QFile::exists(folder + u'/' + frontPage);
}

void sendPage(QTcpSocket* socket, const Request& request, const Pages& pages, const QByteArray& from) {
    // The folder is flat, so no request can name anything outside it.
    static const QRegularExpression form(uR"(\A(?:GET|HEAD) /(\w[\w.-]*)?\z)"_s);
    const QRegularExpressionMatch asked =
        form.match(QString::fromLatin1(request.method + ' ' + request.path));
    const QString name = asked.captured(1).isEmpty() ? frontPage : asked.captured(1);
    auto* file = new QFile(name == corrections && !pages.translation.isEmpty() ? pages.translation
                                                                               : pages.folder + u'/' + name,
                           socket);
    const Reply found{.type = typeOf(name), .caching = cachingOf(name)};
    if (!pages.exist())
        send(socket, request, {"404 Not Found"},
             "This copy of Numberyard has no web app. Join with the installed app.\n");
    else if (!asked.hasMatch() || !file->open(QIODevice::ReadOnly))
        send(socket, request, {"404 Not Found"}, "There is no such page.\n");
    else if (name == frontPage)
        send(socket, request, found, filledIn(file->readAll(), pages, from));
    else
        send(socket, request, found, file);
}

} // namespace numberyard::sync
