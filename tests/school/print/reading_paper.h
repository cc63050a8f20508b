#pragma once

#include "app/worksheets.h"
#include "support/files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace numberyard::test {

inline bool canReadPdf() {
    return !QStandardPaths::findExecutable("pdftotext").isEmpty();
}

// As another program reads them, without spaces or direction marks. Set NUMBERYARD_PAPER to a folder, to keep
// the files and look at them.
inline QStringList pagesOf(const QByteArray& pdf, const QString& name = "last") {
    const QTemporaryDir scratch;
    const QString path = qEnvironmentVariable("NUMBERYARD_PAPER", scratch.path()) + '/' + name + ".pdf";
    writeFile(path, pdf);
    QProcess reader;
    reader.start("pdftotext", {"-enc", "UTF-8", "-raw", path, "-"});
    reader.waitForFinished();
    QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.normalized(QString::NormalizationForm_KC).remove(QRegularExpression(R"([\s\p{Cf}])"));
    return pages;
}

inline paper::Worksheet worksheetNamed(const QString& id) {
    const QList<paper::Worksheet> all = allWorksheets();
    return *std::ranges::find(all, id, &paper::Worksheet::id);
}

} // namespace numberyard::test
