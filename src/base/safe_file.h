#pragma once

#include <QIODevice>

#include <functional>

// Files are replaced whole or not at all: a draft is written beside the file, flushed to the disk and then
// renamed. QSaveFile is not used, because it reports success after a failed flush.
// Each function that returns text gives the cause of a failure, or nothing.
namespace numberyard {

// A new draft's name, which removes the draft when it goes.
class DraftFile {
public:
    explicit DraftFile(const QString& folder);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    [[nodiscard]] const QString& path() const { return m_path; }
    // `target` is in the draft's folder, unless it cannot be renamed over.
    [[nodiscard]] QString replace(const QString& target) const;

private:
    QString m_path;
};

// Where a draft of the file belongs. Empty for what cannot be renamed over, such as a pipe or one of
// Android's content:// addresses.
QString draftFolderFor(const QString& path);
// Those that a killed process left, or that another is still writing and will then fail to finish.
QStringList draftsIn(const QString& folder);

QString saveFile(const QString& path, const QByteArray& bytes);
// From the position of `from` to its end.
QString copyInto(const QString& path, QIODevice& from);
// Over any file that is there.
QString moveFile(const QString& from, const QString& to);

// Past a limit on the size of files, makes a write fail where the system would end the process.
void surviveFileSizeLimit();

} // namespace numberyard
