#pragma once

#include "app/cli/command.h"
#include "school/school.h"
#include "sync/keyring.h"

// For the commands that touch records. All of these throw BadInput.
namespace numberyard::cli {

QCommandLineOption dataDirOption();
QCommandLineOption classOption();
QCommandLineOption pupilOption();
QString className(const Arguments& arguments);

// The records, read and up to date. A command has no window to keep alive, so it waits for the executors.
struct OpenSchool {
    explicit OpenSchool(const QString& folder, const Machine& machine = Machine::current(),
                        const Remote& remote = {});

    // Waits for what has been written to reach the disk. If it cannot, nothing of it ever will.
    void insistSaved();
    void insistRead() const;

    // By --class; and its pupils, or those that --pupil names.
    [[nodiscard]] SchoolClass classFor(const Arguments& arguments) const;
    [[nodiscard]] SchoolClass classCalled(const QString& name) const;
    [[nodiscard]] QList<Pupil> pupilsFor(const Arguments& arguments) const;
    // For a command that brings classes. Or whoever next came to the device could choose its PIN.
    void guardClasses(Output& output);
    QList<History> historiesOf(const QList<Pupil>& pupils);

    Executors executors{Executors::Threads::None};
    Records records;
    School school{records};
};

// Runs `job` on the keyring, and returns its result.
template <typename Job>
auto onKeyring(Records& records, const Executors& executors, Job job) {
    sync::Keyed<std::invoke_result_t<Job, sync::Keyring&>> result;
    sync::withKeyring(records, &records, std::move(job), [&](const auto& keyed) { result = keyed; });
    executors.finish();
    if (!result.fault.isEmpty())
        throw BadInput(QStringLiteral("The keys cannot be used (%1).").arg(result.fault));
    return result.value;
}

enum class Folder : std::uint8_t { Existing, MadeIfNeeded };

// Whatever is amiss with the records is added to the output, or to the refusal.
Output withSchool(const Arguments& arguments, Folder folder, const std::function<Output(OpenSchool&)>& work);
// The same for records that exist, and a command that needs --class.
Output withClass(const Arguments& arguments, const std::function<Output(OpenSchool&)>& work);

} // namespace numberyard::cli
