#include "app/cli/out_file.h"

#include "base/safe_file.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::cli {

QCommandLineOption outOption() {
    return {u"out"_s, u"The file to write"_s, u"FILE"_s};
}

QString outFile(const Arguments& arguments, const QStringList& endings) {
    QString path = arguments.text(u"out"_s).trimmed();
    if (std::ranges::none_of(endings,
                             [&](const QString& end) { return path.endsWith(end, Qt::CaseInsensitive); }))
        throw BadInput(u"--out must name a file that ends in %1."_s.arg(endings.join(u" or "_s)));
    return path;
}

Output written(const QString& path, const QByteArray& bytes, QJsonObject json) {
    const QString shown = QDir::toNativeSeparators(path);
    if (const QString cause = saveFile(path, bytes); !cause.isEmpty())
        throw BadInput(u"Cannot write \"%1\": %2."_s.arg(shown, cause));
    json[u"file"_s] = shown;
    return {u"Wrote "_s + shown, json};
}

} // namespace numberyard::cli
