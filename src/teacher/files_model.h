#pragma once

#include "gamekit/card.h"
#include "gamekit/worker.h"
#include "platform/dialog/file_dialog.h"
#include "records/kept.h"
#include "teacher/widgets/table_model.h"

#include <QUrl>

namespace numberyard::teacher {

// Finding a file to open, or a folder to save in. A desktop's own dialog does it where there is one. The
// built-in one can do nothing else to files, so a kiosk stays a kiosk. Where the system insists on its own
// picker, the view uses that and calls take().
class FilesModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The teacher's area makes it.")
    Q_PROPERTY(bool open MEMBER m_open NOTIFY changed)
    // It is open, and the desktop's dialog is asking.
    Q_PROPERTY(bool elsewhere READ isElsewhere NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    // Empty when a file is being opened.
    Q_PROPERTY(QString saveName MEMBER m_saveName NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    // Documents and the like, and every drive.
    Q_PROPERTY(QList<numberyard::Card> places READ places NOTIFY changed)
    // What is in the folder. A row's key is its path.
    Q_PROPERTY(numberyard::teacher::TableModel* entries READ entries CONSTANT)

public:
    using Picked = std::function<void(const QString& path)>;
    using DesktopDialog = std::function<decltype(desktop::openFileDialog)>;

    FilesModel(SubjectRecords& device, Executor& executor);

    [[nodiscard]] QString folder() const;
    [[nodiscard]] const QList<Card>& places() const { return m_places; }
    [[nodiscard]] bool isElsewhere() const { return m_dialog != nullptr; }
    TableModel* entries() { return &m_entries; }
    void setDesktopDialog(DesktopDialog open) { m_openDialog = std::move(open); }

    // With no patterns, every file is listed.
    void askToOpen(const QString& title, const QStringList& patterns, Picked picked);
    // `stem` may be any text. No file is replaced, unless the system's dialog has asked.
    void askToSave(const QString& title, const QString& stem, const QString& suffix, Picked picked);

    // A place, a folder or a file.
    Q_INVOKABLE void choose(const QString& path);
    Q_INVOKABLE void goUp();
    Q_INVOKABLE void saveHere();
    Q_INVOKABLE void take(const QUrl& address);
    // Returns whether it was open.
    Q_INVOKABLE bool cancel();

signals:
    void changed();
    void asked(const QString& saveName);

private:
    struct Last {
        static constexpr int formatVersion = 1;

        std::string folder;

        static void fields(auto& self, auto&& field) { field("folder", self.folder); }
    };

    struct Listing {
        // Empty if what was chosen is a file.
        QString folder;
        QList<Card> places;
        QList<Row> entries;
    };

    // Even listing a folder can take seconds on a network, so all of it is done off the GUI thread.
    static Listing listingOf(const QString& folder, const QStringList& patterns, bool withFiles);
    void ask(const QString& title, Picked picked);
    bool askDesktop();
    void show(const Listing& listing);
    void finish(const QString& path);

    Kept<Last> m_last;
    bool m_open = false;
    QString m_title;
    QString m_saveName;
    QStringList m_patterns;
    QString m_folder;
    QList<Card> m_places;
    TableModel m_entries;
    DesktopDialog m_openDialog;
    std::unique_ptr<QObject> m_dialog;
    Picked m_picked;
    Worker<Listing> m_lister;
    Worker<QString> m_namer;
};

} // namespace numberyard::teacher
