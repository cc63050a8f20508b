#pragma once

#include "app/cli/records.h"
#include "server/storage.h"
#include "sync/hub/audit.h"
#include "sync/hub/rulings.h"

#include <QLockFile>

// How the server's commands reach a school. All of these throw BadInput or a FileError.
namespace numberyard::server {

using cli::Arguments;
using cli::BadInput;
using cli::Output;

// --data-dir and --database, which every command takes.
QList<QCommandLineOption> storageOptions();
QCommandLineOption schoolOption();
// It turns a FileError into one plain line.
std::function<Output(const Arguments&)> refusingFaults(const std::function<Output(const Arguments&)>& run);

QString dataFolderFor(const Arguments& arguments);
Storage storageFor(const Arguments& arguments);
// Held by a server for as long as it writes to the data folder. Null if another process has it.
std::unique_ptr<QLockFile> claimDataFolder(const Arguments& arguments);
// Where there are none, it makes the first, or else refuses.
Listings schoolsIn(const Storage& storage, cli::Folder folder);
// By --school, which may be left out where there is only one.
QString schoolFor(const Arguments& arguments, const Listings& schools);

struct OpenHosted : cli::OpenSchool {
    OpenHosted(const Storage& storage, const QString& name);

    // The ids of each --class.
    [[nodiscard]] QStringList classesFor(const Arguments& arguments) const;
    // Runs a job on its keyring that may take something back.
    template <typename Job>
    auto rule(Job job) {
        return cli::onKeyring(records, executors, sync::ruling(records.now(), std::move(job)));
    }
    // In the audit log, under the name of whoever ran the command.
    void note(sync::Deed::Verb verb, const QString& what, const QStringList& subjects = {});
    // For a school with no pupils, so that nothing of it passes to the next of that name.
    void wipe();
    // As rememberErasures().
    void remember(const QString& hub);
};

Output withHosted(const Arguments& arguments, cli::Folder folder,
                  const std::function<Output(OpenHosted&)>& work);

QString dateOf(Time time);

} // namespace numberyard::server
