#include "teacher/files_model.h"

#include "school/words/figure_words.h"

#include <QCoreApplication>
#include <QDate>
#include <QDir>
#include <QPointer>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStorageInfo>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {
namespace {

// Windows has a root for each drive; the others mount a person's drives in a few usual folders.
bool isADrive(const QStorageInfo& volume) {
    static const QRegularExpression usual(u"^(/media/|/run/media/|/mnt/|/Volumes/|[A-Za-z]:/)"_s);
    return volume.isReady() && usual.match(volume.rootPath()).hasMatch();
}

QString nameOf(const QStorageInfo& volume) {
    const QString name = volume.name().isEmpty() ? QDir(volume.rootPath()).dirName() : volume.name();
    return name.isEmpty() ? QDir::toNativeSeparators(volume.rootPath()) : name;
}

QString changedText(const QDateTime& moment) {
    const int day = dayOfDate(moment.date());
    return datesText({day, day}) + moment.toString(u" HH:mm"_s);
}

QList<Card> placesNow() {
    QList<Card> places;
    for (const auto place : {QStandardPaths::DocumentsLocation, QStandardPaths::DownloadLocation,
                             QStandardPaths::DesktopLocation, QStandardPaths::HomeLocation}) {
        const QString path = QStandardPaths::writableLocation(place);
        if (QFileInfo(path).isDir() && std::ranges::count(places, path, &Card::key) == 0)
            places << Card{path, QDir(path).isRoot() ? path : QDir(path).dirName(), u"common/icons/folder"_s};
    }
    // First, since a stick that has been plugged in is what is wanted.
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        if (isADrive(volume))
            places.prepend({volume.rootPath(), nameOf(volume), u"common/icons/backup"_s});
    }
    return places;
}

} // namespace

FilesModel::FilesModel(SubjectRecords& device, Executor& executor)
    : m_last(device, {Shelf::Preferences, u"files"_s}), m_lister(executor), m_namer(executor) {
    connect(&m_entries, &TableModel::opened, this, &FilesModel::choose);
}

QString FilesModel::folder() const {
    return QDir::toNativeSeparators(m_folder);
}

void FilesModel::askToOpen(const QString& title, const QStringList& patterns, Picked picked) {
    m_patterns = patterns;
    m_saveName.clear();
    ask(title, std::move(picked));
}

void FilesModel::askToSave(const QString& title, const QString& stem, const QString& suffix, Picked picked) {
    // What Windows and memory sticks refuse, and a dot that would hide the file.
    static const QRegularExpression unfit(uR"([<>:"/\\|?*\p{Cc}]|^\.+)"_s);
    constexpr int longestStem = 60;
    m_saveName = u"%1 %2.%3"_s.arg(stem.left(longestStem).replace(unfit, u" "_s).simplified(),
                                   QDate::currentDate().toString(Qt::ISODate), suffix);
    ask(title, std::move(picked));
}

void FilesModel::choose(const QString& path) {
    m_lister.run(
        [path, patterns = m_patterns, opening = m_saveName.isEmpty()] {
            return QFileInfo(path).isDir() ? listingOf(path, patterns, opening) : Listing{};
        },
        [this, path](const Listing& listing) {
            if (!listing.folder.isEmpty())
                show(listing);
            else if (m_saveName.isEmpty())
                finish(path);
        });
}

void FilesModel::goUp() {
    if (!m_folder.isEmpty())
        choose(QFileInfo(m_folder).absolutePath());
}

void FilesModel::saveHere() {
    if (m_folder.isEmpty())
        return;
    m_namer.run(
        [path = m_folder, first = m_saveName] {
            const QDir folder(path);
            const QFileInfo wanted(first);
            QString name = first;
            for (int number = 2; folder.exists(name); ++number)
                name =
                    u"%1 (%2).%3"_s.arg(wanted.completeBaseName(), QString::number(number), wanted.suffix());
            return folder.filePath(name);
        },
        [this](const QString& path) { finish(path); });
}

void FilesModel::take(const QUrl& address) {
    finish(address.isLocalFile() ? address.toLocalFile() : address.toString());
}

bool FilesModel::cancel() {
    m_lister.cancel();
    m_namer.cancel();
    // It may be the one that is calling.
    if (m_dialog)
        m_dialog.release()->deleteLater();
    const bool wasOpen = std::exchange(m_open, false);
    emit changed();
    return wasOpen;
}

void FilesModel::ask(const QString& title, Picked picked) {
    m_title = title;
    m_picked = std::move(picked);
    m_open = true;
    if (askDesktop())
        return;
    show({{}, m_places, {}});
    m_lister.run(
        [last = QString::fromStdString(m_last->folder), patterns = m_patterns,
         opening = m_saveName.isEmpty()] {
            const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
            const QString fallback = QFileInfo(documents).isDir() ? documents : QDir::homePath();
            return listingOf(QFileInfo(last).isDir() ? last : fallback, patterns, opening);
        },
        [this](const Listing& listing) { show(listing); });
    emit asked(m_saveName);
}

bool FilesModel::askDesktop() {
    if (!m_openDialog)
        return false;
    const QString last = QString::fromStdString(m_last->folder);
    m_dialog = m_openDialog(
        {m_title, last.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) : last,
         m_saveName, m_saveName.isEmpty() ? m_patterns : QStringList{u"*."_s + m_saveName.section(u'.', -1)}},
        [self = QPointer(this)](const QString& path) {
            if (!self)
                return;
            if (path.isEmpty()) {
                self->cancel();
                return;
            }
            self->m_folder = QFileInfo(path).absolutePath();
            self->finish(path);
        });
    if (isElsewhere())
        emit changed();
    return isElsewhere();
}

FilesModel::Listing FilesModel::listingOf(const QString& folder, const QStringList& patterns,
                                          bool withFiles) {
    Listing listing{folder, placesNow(), {}};
    const QDir::Filters kinds = withFiles ? QDir::AllDirs | QDir::Files : QDir::AllDirs;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(patterns, kinds | QDir::NoDotAndDotDot,
                                                             QDir::DirsFirst | QDir::IgnoreCase))
        listing.entries << Row{
            entry.filePath(),
            {{.text = entry.fileName(), .icon = entry.isDir() ? u"folder"_s : u"file"_s},
             {.text = entry.isDir() ? QString() : changedText(entry.lastModified()), .tone = Tone::Quiet}}};
    return listing;
}

void FilesModel::show(const Listing& listing) {
    m_folder = listing.folder;
    m_places = listing.places;
    m_entries.forget();
    m_entries.show(
        {.columns = {{u"name"_s}, {u"changed"_s, {}, Column::Kind::Label}},
         .rows = listing.entries,
         .whenEmpty = m_saveName.isEmpty()
                          ? QCoreApplication::translate("Teacher", "This folder is empty.")
                          : QCoreApplication::translate("Teacher", "There are no folders in this one.")});
    for (Card& place : m_places)
        place.on = place.key == m_folder;
    emit changed();
}

void FilesModel::finish(const QString& path) {
    m_last.set({m_folder.toStdString()});
    if (cancel())
        std::exchange(m_picked, {})(path);
}

} // namespace numberyard::teacher
